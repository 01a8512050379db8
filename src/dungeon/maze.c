// A maze's steps, in order.
#include "dungeon/maze.h"

#include "underheel/base/memory.h"

enum {
    START_STRIP_TILES = 4,
    LOW_START_ROWS = 8,
};

static bool is_junction(const void *grid, Point tile) {
    return maze_count_openings(grid, tile) > 2;
}

// At an edge, so that the clear ground round it takes little of the floor.
static bool choose_start(Maze *maze) {
    const Grid *grid = maze->grid;
    Random *random = &maze->draft->random;
    Point *start = &maze->draft->level->info.start_tile;
    const bool is_low = floor_event_types[maze->draft->plan.event].has_lava;
    if (maze->style->symmetrical) {
        *start = (Point){grid->width / 2, is_low || random_toss(random) ? grid->height - 2 : 1};
        return true;
    }
    Placement placement = placement_anywhere(grid, (Point){0, 0}, 0);
    placement.first_tile.x = random_toss(random) ? 0 : grid->width - 2 - START_STRIP_TILES;
    placement.last_tile.x = placement.first_tile.x + 1 + START_STRIP_TILES;
    placement.first_tile.y = is_low ? grid->height - LOW_START_ROWS : 0;
    placement.accepts = is_junction;
    placement.context = grid;
    return placement_pick(&placement, grid, random, start);
}

static bool take_steps(Maze *maze) {
    maze_dig_corridors(maze->draft, maze->style->pattern);
    if (!choose_start(maze) || !maze_add_vaults(maze)) {
        return false;
    }
    maze_thin_corridors(maze);
    maze_dig_canals(maze);
    maze_add_treasure(maze);
    maze_add_traps(maze);
    maze_add_doors(maze);
    maze_dig_closets(maze);
    if (!maze_add_monsters(maze)) {
        return false;
    }
    maze_add_casks(maze);
    maze_lay_trails(maze);
    return true;
}

bool maze_generate(Draft *draft) {
    const Point size = draft->plan.amounts.size;
    Maze maze = {.draft = draft,
                 .grid = &draft->level->grid,
                 .style = &zone_types[draft->plan.zone].maze,
                 .is_in_plot = memory_zeroed((size_t)size.x * (size_t)size.y, sizeof(bool))};
    draft_fill(draft, size.x, size.y);
    const bool is_complete = take_steps(&maze);
    free(maze.is_in_plot);
    return is_complete;
}
