#include "prover/open_space.h"

static bool is_open(const Grid *grid, Point tile) {
    // In side view the sky above a shut gate in the top row is open, so the hero can pass over it.
    const bool is_under_sky =
        grid->view == VIEW_SIDE && tile.y == 0 && grid_tile(grid, tile) == TILE_GATE_SHUT;
    return is_under_sky || !grid_is(grid, tile, TILE_IS_SOLID) ||
           grid_is(grid, tile, TILE_IS_FLEETING);
}

// In side view the sky above a shut gate in the top row is open, so the hero can pass over it.
static bool may_step(const void *context, Point from_tile, Direction way) {
    const Grid *grid = context;
    const Point next = point_step(from_tile, way, 1);
    if (grid->view == VIEW_SIDE && from_tile.y == 0 && direction_is_horizontal(way)) {
        return is_open(grid, next) || grid_tile(grid, next) == TILE_GATE_SHUT;
    }
    return is_open(grid, from_tile) && is_open(grid, next);
}

Flood open_space_around(const Grid *grid, Point start_tile) {
    return flood_fill((FloodRule){.grid = grid,
                                  .start_tile = start_tile,
                                  .max_steps = FLOOD_NO_LIMIT,
                                  .may_step = may_step,
                                  .context = grid});
}
