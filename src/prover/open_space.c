#include "open_space.h"

#include "underheel/base/memory.h"

static bool is_open(const Grid *grid, Point tile) {
    return grid_contains(grid, tile) &&
           (!grid_is(grid, tile, TILE_IS_SOLID) || grid_is(grid, tile, TILE_IS_FLEETING));
}

OpenSpace open_space_around(const Grid *grid, Point start_tile) {
    const size_t cells = (size_t)grid->width * (size_t)grid->height;
    bool *is_listed = memory_zeroed(cells, sizeof *is_listed);
    OpenSpace space = {.tiles = memory_reserve(cells * sizeof(Point)), .count = 1};
    space.tiles[0] = start_tile;
    is_listed[grid_index(grid, start_tile)] = true;
    for (int i = 0; i < space.count; i++) {
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            const Point next = point_step(space.tiles[i], way, 1);
            if (is_open(grid, next) && !is_listed[grid_index(grid, next)]) {
                is_listed[grid_index(grid, next)] = true;
                space.tiles[space.count++] = next;
            }
        }
    }
    free(is_listed);
    return space;
}
