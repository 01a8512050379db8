// The tiles that a hero has changed: gates raised, and crumbling tiles trodden. A search stores
// this list for each state, in place of a whole grid.
#pragma once

#include "underheel/level/things.h"
#include "underheel/physics/crumbling.h"

// A gate for every thing, and more tiles than two feet can crack before the first grows back.
enum { TILE_CHANGES_MAX = THINGS_MAX + 2 * (CRUMBLE_TICKS + REGROW_TICKS) };

typedef struct {
    int16_t x;
    int16_t y;
    uint8_t kind; // TILE_GATE_OPEN, TILE_GIVING_WAY or TILE_CRUMBLED.
    int16_t ticks_left;
} TileChange;

typedef struct {
    int count;
    int timed_count; // Those that are not gates.
    TileChange all[TILE_CHANGES_MAX];
} TileChanges;

// Undoes the present changes, and makes these.
void tile_changes_replace(TileChanges *changes, Grid *grid, const TileChange *others, int count);
void tile_changes_raise_gate(TileChanges *changes, Grid *grid, Point tile);
// One tick of crumbling and growing back, after the hero's move.
void tile_changes_step(TileChanges *changes, Grid *grid, const Runner *runner);
// Grows every tile back at once.
void tile_changes_regrow(TileChanges *changes, Grid *grid);

static inline int tile_changes_count_gates(const TileChanges *changes) {
    return changes->count - changes->timed_count;
}

// Until the tile that was cracked last gives way, or 0 if none is about to.
int tile_changes_ticks_to_crumble(const TileChanges *changes);
// Neither hash depends on the order of the changes.
uint64_t tile_changes_hash_gates(const TileChanges *changes);
uint64_t tile_changes_hash_all(const TileChanges *changes);
