#include "underheel/physics/crumbling.h"

__attribute__((flatten)) int crumbling_underfoot(const Runner *runner, const Grid *grid,
                                                 Point tiles[FOOTING_MAX_TILES]) {
    const int footing = runner_footing(runner, grid, tiles);
    int count = 0;
    for (int i = 0; i < footing; i++) {
        if (grid_tile(grid, tiles[i]) == TILE_CRUMBLING) {
            tiles[count++] = tiles[i];
        }
    }
    return count;
}

int crumbling_crack(Grid *grid, Point tile) {
    grid_put_tile(grid, tile, TILE_GIVING_WAY);
    return CRUMBLE_TICKS + 1;
}

int crumbling_give_way(Grid *grid, Point tile) {
    grid_put_tile(grid, tile, TILE_CRUMBLED);
    return REGROW_TICKS;
}

bool crumbling_regrow(Grid *grid, Point tile, bool is_occupied) {
    if (grid->view == VIEW_SIDE && is_occupied) {
        return false;
    }
    grid_put_tile(grid, tile, TILE_CRUMBLING);
    return true;
}
