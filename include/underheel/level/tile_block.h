// A rectangle of tiles.
#pragma once

#include "underheel/base/geometry.h"

// Both corners are in it, and the first is the top left.
typedef struct {
    Point first;
    Point last;
} TileBlock;

// From any two opposite corners.
static inline TileBlock tile_block_between(Point a, Point b) {
    return (TileBlock){{int_min(a.x, b.x), int_min(a.y, b.y)},
                       {int_max(a.x, b.x), int_max(a.y, b.y)}};
}

static inline Point tile_block_size(TileBlock block) {
    return point_add(point_subtract(block.last, block.first), (Point){1, 1});
}

static inline bool tile_block_has(TileBlock block, Point tile) {
    return tile.x >= block.first.x && tile.x <= block.last.x && tile.y >= block.first.y &&
           tile.y <= block.last.y;
}

static inline bool tile_blocks_overlap(TileBlock a, TileBlock b) {
    return a.first.x <= b.last.x && b.first.x <= a.last.x && a.first.y <= b.last.y &&
           b.first.y <= a.last.y;
}

static inline TileBlock tile_block_grown(TileBlock block, Point tiles) {
    return (TileBlock){point_subtract(block.first, tiles), point_add(block.last, tiles)};
}

// The least that has both in it.
static inline TileBlock tile_blocks_joined(TileBlock a, TileBlock b) {
    return (TileBlock){{int_min(a.first.x, b.first.x), int_min(a.first.y, b.first.y)},
                       {int_max(a.last.x, b.last.x), int_max(a.last.y, b.last.y)}};
}
