// Each zone's walls.
#pragma once

#include "view/viewport.h"

enum { WALL_PATTERN_TILES = 4 };

typedef struct {
    Symbol patterns[WALL_PART_COUNT][WALL_PATTERN_TILES];
    bool smooth;
} Walls;

// Smooth walls have no texture, which makes scrolling sideways cheap.
void walls_prepare(Walls *walls, const Viewport *viewport, bool smooth);
Symbol walls_symbol(const Walls *walls, const Grid *grid, Point tile);
