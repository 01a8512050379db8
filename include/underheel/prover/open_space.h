// Where the hero could go if they could fly.
#pragma once

#include "underheel/level/grid.h"

typedef struct {
    Point *tiles; // Nearest first.
    int count;
} OpenSpace;

// The tiles that no lasting wall parts from `start_tile`. Free `tiles`.
OpenSpace open_space_around(const Grid *grid, Point start_tile);
