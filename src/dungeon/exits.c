#include "dungeon/exits.h"

enum { HATCH_REACH_TILES = 1 }; // To each side of the exit under it.

static void wall_up(Grid *grid, Point exit_tile) {
    for (int across = -HATCH_REACH_TILES; across <= HATCH_REACH_TILES; across++) {
        const Point above = point_add(exit_tile, (Point){across, -1});
        if (grid_tile(grid, above) == TILE_PLATFORM) {
            grid_put_tile(grid, above, TILE_WALL);
            grid_put_tile(grid, point_step(above, DIRECTION_DOWN, 1), TILE_WALL);
        }
    }
    grid_put_tile(grid, exit_tile, TILE_WALL);
}

bool exits_add(Draft *draft, Point tile) {
    LevelInfo *info = &draft->level->info;
    if (!info->has_exit) {
        info->has_exit = true;
        info->exit_tile = tile;
    } else if (draft->plan.has_fork) {
        info->has_fork = true;
        info->fork_tile = tile;
    } else {
        return false;
    }
    return true;
}

void exits_assign(Draft *draft) {
    Grid *grid = &draft->level->grid;
    for (Point tile = {0, 0}; tile.x < grid->width; tile.x++) {
        for (tile.y = 0; tile.y < grid->height; tile.y++) {
            if (grid_tile(grid, tile) == TILE_EXIT && !exits_add(draft, tile)) {
                wall_up(grid, tile);
            }
        }
    }
}
