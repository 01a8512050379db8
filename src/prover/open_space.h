// Where the hero could go if they could fly.
#pragma once

#include "underheel/level/grid.h"

typedef struct {
    Point *tiles; // Nearest first.
    int count;
} OpenSpace;

// The tiles joined to `start_tile`, counting tiles that crumble or open as open. Free `tiles`.
OpenSpace open_space_around(const Grid *grid, Point start_tile);
