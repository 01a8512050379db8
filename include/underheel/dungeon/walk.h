// Walking distances on a top-down floor.
#pragma once

#include "underheel/level/grid.h"

enum {
    WALK_MAX_CELLS = 4096,
    WALK_UNREACHED = -1,
};

typedef bool (*WalkTest)(const Grid *grid, Point tile);

typedef struct {
    int furthest;
    int16_t steps[WALK_MAX_CELLS]; // By grid_index.
} Walk;

// Counts the steps to each tile that passes the test, up to a limit.
// The grid has at most WALK_MAX_CELLS, and a border that fails the test.
void walk_from(Walk *walk, const Grid *grid, Point tile, WalkTest passes, int max_steps);

static inline int walk_steps(const Walk *walk, const Grid *grid, Point tile) {
    return walk->steps[grid_index(grid, tile)];
}

// Moves one step nearer to where the walk began. False if it is there, or was never reached.
bool walk_back(const Walk *walk, const Grid *grid, Point *tile);
