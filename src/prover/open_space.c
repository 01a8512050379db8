#include "open_space.h"

#include "underheel/base/memory.h"

static bool is_open(const Grid *grid, Point tile) {
    return grid_contains(grid, tile) &&
           (!grid_is(grid, tile, TILE_IS_SOLID) || grid_is(grid, tile, TILE_IS_FLEETING));
}

// In side view the sky above a shut gate in the top row is open, so the hero can pass over it.
static Point neighbour(const Grid *grid, Point tile, Direction way) {
    Point next = point_step(tile, way, 1);
    while (grid->view == VIEW_SIDE && tile.y == 0 && direction_is_horizontal(way) &&
           grid_tile(grid, next) == TILE_GATE_SHUT) {
        next = point_step(next, way, 1);
    }
    return next;
}

OpenSpace open_space_around(const Grid *grid, Point start_tile) {
    const size_t cells = (size_t)grid->width * (size_t)grid->height;
    bool *is_listed = memory_zeroed(cells, sizeof *is_listed);
    OpenSpace space = {.tiles = memory_reserve(cells * sizeof(Point)), .count = 1};
    space.tiles[0] = start_tile;
    is_listed[grid_index(grid, start_tile)] = true;
    for (int i = 0; i < space.count; i++) {
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            const Point next = neighbour(grid, space.tiles[i], way);
            if (is_open(grid, next) && !is_listed[grid_index(grid, next)]) {
                is_listed[grid_index(grid, next)] = true;
                space.tiles[space.count++] = next;
            }
        }
    }
    free(is_listed);
    return space;
}
