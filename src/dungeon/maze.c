#include "underheel/dungeon/maze.h"

#include "underheel/dungeon/walk.h"
#include "underheel/physics/collision.h"

enum { START_STRIP_TILES = 4 };

void maze_dig_outline(Grid *grid, Point first_tile, Point last_tile) {
    for (int x = first_tile.x; x <= last_tile.x; x++) {
        grid_put_tile(grid, (Point){x, first_tile.y}, TILE_FLOOR);
        grid_put_tile(grid, (Point){x, last_tile.y}, TILE_FLOOR);
    }
    for (int y = first_tile.y; y <= last_tile.y; y++) {
        grid_put_tile(grid, (Point){first_tile.x, y}, TILE_FLOOR);
        grid_put_tile(grid, (Point){last_tile.x, y}, TILE_FLOOR);
    }
}

void maze_add_goal(Maze *maze, Point tile) {
    if (maze->goal_count < MAZE_MAX_GOALS) {
        maze->goal_tiles[maze->goal_count++] = tile;
    }
}

bool maze_is_in_plot(const Maze *maze, Point tile) {
    for (int i = 0; i < maze->plot_count; i++) {
        if (plot_distance(&maze->plots[i], tile) == 0) {
            return true;
        }
    }
    return false;
}

int maze_count_openings(const Grid *grid, Point tile) {
    int count = 0;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        count += grid_tile(grid, point_step(tile, way, 1)) != TILE_WALL;
    }
    return count;
}

Direction maze_way_through(const Grid *grid, Point tile) {
    const bool walled = grid_tile(grid, point_step(tile, DIRECTION_RIGHT, 1)) == TILE_WALL;
    return walled ? DIRECTION_DOWN : DIRECTION_RIGHT;
}

bool maze_is_straight(const Maze *maze, Point tile, Direction way) {
    const Grid *grid = maze->grid;
    return grid_tile(grid, tile) == TILE_FLOOR &&
           grid_tile(grid, point_step(tile, way, 1)) == TILE_FLOOR &&
           grid_tile(grid, point_step(tile, way, -1)) == TILE_FLOOR &&
           maze_count_openings(grid, tile) == 2 && !maze_is_in_plot(maze, tile);
}

bool maze_has_detour(Maze *maze, Point tile, Direction way, int max_steps) {
    Walk walk;
    grid_put_tile(maze->grid, tile, TILE_WALL);
    walk_from(&walk, maze->grid, point_step(tile, way, -1), tile_is_safe, max_steps);
    grid_put_tile(maze->grid, tile, TILE_FLOOR);
    return walk_steps(&walk, maze->grid, point_step(tile, way, 1)) != WALK_UNREACHED;
}

static bool is_junction(const void *grid, Point tile) {
    return maze_count_openings(grid, tile) > 2;
}

// At an edge, so that the clear ground round it takes little of the floor.
static bool choose_start(Maze *maze) {
    const Grid *grid = maze->grid;
    Random *random = &maze->draft->random;
    Point *start = &maze->draft->level->info.start_tile;
    if (maze->style->symmetrical) {
        *start = (Point){grid->width / 2, random_toss(random) ? 1 : grid->height - 2};
        return true;
    }
    Placement placement = placement_anywhere(grid, (Point){0, 0}, 0);
    placement.first_tile.x = random_toss(random) ? 0 : grid->width - 2 - START_STRIP_TILES;
    placement.last_tile.x = placement.first_tile.x + 1 + START_STRIP_TILES;
    placement.accepts = is_junction;
    placement.context = grid;
    return placement_pick(&placement, grid, random, start);
}

bool maze_generate(Draft *draft) {
    Maze maze = {.draft = draft,
                 .grid = &draft->level->grid,
                 .style = &maze_styles[floor_zone(draft->floor)]};
    draft_fill(draft, draft->tuning->size.x, draft->tuning->size.y);
    maze.style->dig(draft);
    if (!choose_start(&maze) || !maze_add_vaults(&maze)) {
        return false;
    }
    maze_thin_corridors(&maze);
    if (!maze_dig_alcoves(&maze)) {
        return false;
    }
    maze_add_traps(&maze);
    maze_add_doors(&maze);
    maze_lay_trails(&maze);
    return maze_add_monsters(&maze);
}
