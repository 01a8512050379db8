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
// Whether a wall that nobody has seen lies between two that they have, and so is plainly rock.
bool walls_enclose(const World *world, Point tile);

// Noise that is fixed for each tile.
static inline unsigned tile_noise(Point tile) {
    const unsigned mixed = (unsigned)tile.x * 0x9e3779b1U + (unsigned)tile.y * 0x85ebca6bU;
    return (mixed ^ mixed >> 15U) * 0x2c1b3c6dU >> 16U;
}
