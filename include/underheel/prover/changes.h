// The tiles that a hero has changed on the way: gates raised, and crumbling tiles trodden.
// Laying one list in place of another takes a grid from one of the hero's states to another.
#pragma once

#include "underheel/level/things.h"
#include "underheel/physics/runner.h"

// A gate for every thing, and more tiles than two feet can crack before the first grows back.
enum { CHANGES_MAX = THINGS_MAX + 2 * (CRUMBLE_TICKS + REGROW_TICKS) };

typedef struct {
    int16_t x;
    int16_t y;
    uint8_t kind; // TILE_GATE_OPEN, TILE_GIVING_WAY or TILE_CRUMBLED.
    int16_t ticks_left;
} Change;

typedef struct {
    int count;
    int timed_count; // Those that are not gates.
    Change all[CHANGES_MAX];
} Changes;

// Undoes the present changes, and makes these.
void changes_replace(Changes *changes, Grid *grid, const Change *others, int count);
void changes_raise_gate(Changes *changes, Grid *grid, Point tile);
// One tick of crumbling and growing back, after the hero's move.
void changes_step(Changes *changes, Grid *grid, const Runner *runner);
// Grows every tile back at once.
void changes_regrow(Changes *changes, Grid *grid);

// Until the tile that was cracked last gives way, or 0 if none is about to.
int changes_ticks_to_crumble(const Changes *changes);
// Neither hash depends on the order of the changes.
uint64_t changes_hash_gates(const Changes *changes);
uint64_t changes_hash_all(const Changes *changes);
