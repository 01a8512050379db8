#include "prover/untouched_level.h"

// The hero comes to the sky only through the top row, and its walls go on up.
static bool may_reach_sky(const Grid *grid, const bool *reached, int x) {
    for (int step = -1; step <= 1 && grid->view == VIEW_SIDE; step += 2) {
        for (Point tile = {x, 0}; grid_contains(grid, tile) && grid_tile(grid, tile) != TILE_WALL;
             tile.x += step) {
            if (reached[grid_index(grid, tile)]) {
                return true;
            }
        }
    }
    return false;
}

// From `tile.y + first_row` to `tile.y + last_row`, and a column to each side.
static bool is_reached_near(const Grid *grid, const bool *reached, Point tile, int first_row,
                            int last_row) {
    for (Point each = {0, tile.y + first_row}; each.y <= tile.y + last_row; each.y++) {
        for (each.x = tile.x - 1; each.x <= tile.x + 1; each.x++) {
            if (grid_contains(grid, each) ? reached[grid_index(grid, each)]
                                          : each.y < 0 && may_reach_sky(grid, reached, each.x)) {
                return true;
            }
        }
    }
    return false;
}

// A foot may be in the next column.
static bool may_be_trodden(const Grid *grid, const bool *reached, Point tile) {
    return is_reached_near(grid, reached, tile, -1, -1);
}

static void keep_crumbling_tiles_whole(Grid *grid, const bool *reached) {
    for (Point tile = {0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            if (grid_tile(grid, tile) == TILE_CRUMBLING && !may_be_trodden(grid, reached, tile)) {
                grid_put_tile(grid, tile, TILE_WALL);
            }
        }
    }
}

void untouched_level_make(Level *untouched, const Level *level, const bool *reached) {
    level_copy(untouched, level);
    if (level->grid.view == VIEW_SIDE) {
        keep_crumbling_tiles_whole(&untouched->grid, reached);
    }
    Things *things = &untouched->things;
    things->count = 0;
    for (const Thing *each = level->things.all; each < level->things.all + level->things.count;
         each++) {
        if (each->kind != THING_LEVER || is_reached_near(&level->grid, reached, each->tile,
                                                         -THING_REACH_TILES, THING_REACH_TILES)) {
            things->all[things->count++] = *each;
        }
    }
}
