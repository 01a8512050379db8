// Side view, 64 positions at a time. The hero's x is always a multiple of half a tick's run, so a
// byte has a bit for each x in a tile, and a word covers a strip of 8 tiles.
#pragma once

#include "prover/reach_map.h"

enum {
    POSITION_UNITS = RUN_SPEED / 2,
    TILE_POSITIONS = TILE_UNITS / POSITION_UNITS,
    STRIP_TILES = 8,
    STRIP_POSITIONS = STRIP_TILES * TILE_POSITIONS,
    TILE_BITS = (1 << TILE_POSITIONS) - 1,
    CENTRE_POSITION = TILE_POSITIONS / 2,
};
_Static_assert(TILE_POSITIONS == 8 && BODY_HALF_UNITS == 3 * POSITION_UNITS,
               "The masks in strip.c are drawn for these sizes.");

// A set of the x positions in a strip. The lowest bit is the leftmost.
typedef uint64_t Positions;
#define STRIP_CENTRES UINT64_C(0x1010101010101010)

// Where an obstacle is sure to stop the hero, and where it may.
typedef struct {
    Positions must;
    Positions may;
} Obstacle;

// The positions at which the tiles of one row act on the hero.
typedef struct {
    Obstacle wall_to_left;  // Of a tick's run, for a body that is partly in the row.
    Obstacle wall_to_right; // The same.
    Obstacle solid;         // For a body that enters the row.
    Obstacle ground;        // For one that comes down into it.
    Positions track;        // For one whose feet are at its top: a platform may take it across.
    Positions lift;         // For one whose feet are in it, or at its top: a lift may be there too.
    Positions lift_below;   // The same, anywhere down to the next row.
    Positions throws;       // For one that is partly in it.
    // For one whose centre is in it.
    Obstacle spring;
    Positions ladder;
    Positions barred_trap;
    Positions spikes;
    Positions ends_level;
    Positions keys[MOST_KEYS];
} Strip;

static inline int strips_across(const Grid *grid) {
    return (grid->width + STRIP_TILES - 1) / STRIP_TILES;
}

// The strip of the row `tile.y` that starts at `tile.x`.
Strip strip_read(const ReachMap *map, Point tile);
// Where the body is partly in a column, counted from the strip's first. It may be outside the
// strip.
Positions positions_overlapping(int column);
// The centre of each tile that has any of the positions.
Positions positions_centred(Positions positions);
