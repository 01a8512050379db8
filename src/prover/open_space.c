#include "prover/open_space.h"

static bool is_open(const Grid *grid, Point tile) {
    // In side view the sky above a shut gate in the top row is open, so the hero can pass over it.
    const bool is_under_sky =
        grid->view == VIEW_SIDE && tile.y == 0 && grid_tile(grid, tile) == TILE_GATE_SHUT;
    return is_under_sky || !grid_is(grid, tile, TILE_IS_SOLID) ||
           grid_is(grid, tile, TILE_IS_FLEETING);
}

Flood open_space_around(const Grid *grid, Point start_tile) {
    const bool goes_by_kind = grid->view == VIEW_TOP || !grid_may_have_tile(grid, TILE_GATE_SHUT);
    return flood_fill((FloodRule){.grid = grid,
                                  .start_tile = start_tile,
                                  .max_steps = FLOOD_NO_LIMIT,
                                  .passes = is_open,
                                  .goes_by_kind = goes_by_kind});
}
