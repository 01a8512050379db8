// A floor's three layers. Only the first width * height cells are ever touched.
#pragma once

#include <stddef.h>

#include "underheel/base/bit_set.h"
#include "underheel/base/geometry.h"
#include "underheel/level/platform.h"
#include "underheel/level/tile.h"

enum {
    GRID_MAX_SIDE = 1024,
    GRID_MAX_CELLS = 262144,
};

typedef enum {
    CELL_SEEN = 1 << 0,
    CELL_SURVEYED = 1 << 1, // Sight from this tile has been computed, so it need not be again.
    CELL_SLIME = 1 << 2,
    CELL_FLAGS_ALL = CELL_SEEN | CELL_SURVEYED | CELL_SLIME,
} CellFlag;

typedef struct {
    uint8_t tile;   // A TileKind.
    uint8_t loot;   // A LootKind.
    uint8_t flags;  // A set of CellFlag.
    uint32_t back;  // A printable character of scenery, or 0.
    uint32_t front; // The same, drawn over the actors.
} Cell;

typedef struct {
    View view;
    int width;
    int height;
    uint64_t digest;       // Of all cells. grid_put keeps it current, so hashing never visits them.
    Platforms platforms;   // Its things lay them.
    uint64_t tiles_digest; // The same for their tiles alone, which change far less often.
    BitWord laid_tiles[BIT_SET_WORDS(TILE_KIND_COUNT)]; // Each kind that it has ever held.
    Cell cells[GRID_MAX_CELLS];
} Grid;

// Makes an empty grid. The size is within the limits.
void grid_init(Grid *grid, View view, int width, int height);
// Lays wall in every cell of an empty grid.
void grid_fill_with_wall(Grid *grid);
size_t grid_used_bytes(const Grid *grid);
void grid_copy(Grid *destination, const Grid *source);
// By their digests and platforms, so that it visits no cell.
bool grid_equals(const Grid *a, const Grid *b);

// The only ways to change a cell. `tile` is inside the grid.
void grid_put(Grid *grid, Point tile, Cell cell);
void grid_put_tile(Grid *grid, Point tile, TileKind kind);
void grid_put_loot(Grid *grid, Point tile, LootKind kind);
void grid_put_flag(Grid *grid, Point tile, CellFlag flag, bool present);

static inline bool grid_contains(const Grid *grid, Point tile) {
    return (unsigned)tile.x < (unsigned)grid->width && (unsigned)tile.y < (unsigned)grid->height;
}

static inline int grid_index(const Grid *grid, Point tile) {
    return tile.y * grid->width + tile.x;
}

// Outside is wall, except in side view: there the bottom is open, and so is the sky wherever the
// top row is no wall.
TileKind grid_tile_outside(const Grid *grid, Point tile);

static inline TileKind grid_tile(const Grid *grid, Point tile) {
    return grid_contains(grid, tile) ? (TileKind)grid->cells[grid_index(grid, tile)].tile
                                     : grid_tile_outside(grid, tile);
}

static inline Cell grid_cell(const Grid *grid, Point tile) {
    return grid_contains(grid, tile) ? grid->cells[grid_index(grid, tile)]
                                     : (Cell){.tile = (uint8_t)grid_tile_outside(grid, tile)};
}

static inline TileFlags grid_flags(const Grid *grid, Point tile) {
    return tile_types[grid_tile(grid, tile)].flags[grid->view];
}

// Whether the tile has any of the flags.
static inline bool grid_is(const Grid *grid, Point tile, TileFlags flags) {
    return (grid_flags(grid, tile) & flags) != 0;
}

static inline bool grid_has_flag(const Grid *grid, Point tile, CellFlag flag) {
    return grid_contains(grid, tile) && (grid->cells[grid_index(grid, tile)].flags & flag) != 0;
}

// False only if it has no such tile. It visits no cell, so a rule can ask it on every tick.
static inline bool grid_may_have_tile(const Grid *grid, TileKind kind) {
    return bit_set_has(grid->laid_tiles, kind);
}

// The first moving platform that is at times right under the tile, or NULL.
static inline const Platform *grid_platform_below(const Grid *grid, Point tile) {
    return platforms_with_track_in(&grid->platforms, point_step(tile, DIRECTION_DOWN, 1));
}

bool grid_has_tile(const Grid *grid, TileKind kind);
int grid_count_loot(const Grid *grid, LootKind kind);
// The nearest tile to `from` that holds it. False if none does.
bool grid_find_loot(const Grid *grid, LootKind kind, Point from, Point *tile);
