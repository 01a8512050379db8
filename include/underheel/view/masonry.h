// Each zone's walls.
#pragma once

#include "underheel/view/stage.h"

enum { MASONRY_PATTERN_TILES = 4 };

typedef struct {
    Sprite patterns[WALL_PART_COUNT][MASONRY_PATTERN_TILES];
    bool smooth;
} Masonry;

// Smooth walls have no texture, which makes scrolling sideways cheap.
void masonry_prepare(Masonry *masonry, const Stage *stage, bool smooth);
Sprite masonry_sprite(const Masonry *masonry, const Grid *grid, Point tile);

// Noise that is fixed for each tile.
static inline unsigned tile_noise(Point tile) {
    const unsigned mixed = (unsigned)tile.x * 0x9e3779b1U + (unsigned)tile.y * 0x85ebca6bU;
    return (mixed ^ mixed >> 15U) * 0x2c1b3c6dU >> 16U;
}
