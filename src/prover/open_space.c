#include "open_space.h"

static bool is_open(const Grid *grid, Point tile) {
    return !grid_is(grid, tile, TILE_IS_SOLID) || grid_is(grid, tile, TILE_IS_FLEETING);
}

Flood open_space_around(const Grid *grid, Point start_tile) {
    return flood_fill((FloodRule){
        .grid = grid, .start_tile = start_tile, .max_steps = FLOOD_NO_LIMIT, .passes = is_open});
}
