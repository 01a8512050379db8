// What the steps of making a maze share.
#include "dungeon/maze.h"
#include "underheel/physics/collision.h"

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

Flood maze_walks(const Maze *maze, bool (*passes)(const Grid *grid, Point tile)) {
    return flood_fill((FloodRule){.grid = maze->grid,
                                  .start_tile = maze->draft->level->info.start_tile,
                                  .max_steps = FLOOD_NO_LIMIT,
                                  .passes = passes,
                                  .goes_by_kind = true});
}

bool maze_pick(Maze *maze, bool (*suits)(const void *maze, Point tile), Point *tile) {
    Placement placement = draft_placement(maze->draft);
    placement.accepts = suits;
    placement.context = maze;
    return placement_pick(&placement, maze->grid, &maze->draft->random, tile);
}

bool maze_pick_on_route(Maze *maze, MazeRoute route, const Placement *placement, Point *tile) {
    int candidates = 0;
    for (Point each = route.goal_tile; flood_step_back(route.walks, &each);) {
        if (placement_allows(placement, maze->grid, each) &&
            random_below(&maze->draft->random, ++candidates) == 0) {
            *tile = each;
        }
    }
    return candidates > 0;
}

bool maze_is_dry(const Grid *grid, Point tile) {
    return tile_is_safe(grid, tile) && grid_tile(grid, tile) != TILE_WATER;
}

void maze_add_goal(Maze *maze, Point tile) {
    if (maze->goal_count < MAZE_MAX_GOALS) {
        maze->goal_tiles[maze->goal_count++] = tile;
    }
}

void maze_add_plot(Maze *maze, const Plot *plot) {
    maze->plots[maze->plot_count++] = *plot;
    for (Point inside = {0, 0}; inside.y < plot->size.y; inside.y++) {
        for (inside.x = 0; inside.x < plot->size.x; inside.x++) {
            maze->is_in_plot[grid_index(maze->grid, point_add(plot->first_tile, inside))] = true;
        }
    }
}

bool maze_is_in_plot(const Maze *maze, Point tile) {
    return grid_contains(maze->grid, tile) && maze->is_in_plot[grid_index(maze->grid, tile)];
}

static int is_opening(const Grid *grid, Point tile, Direction way) {
    return grid_tile(grid, point_step(tile, way, 1)) != TILE_WALL;
}

int maze_count_openings(const Grid *grid, Point tile) {
    return is_opening(grid, tile, DIRECTION_LEFT) + is_opening(grid, tile, DIRECTION_UP) +
           is_opening(grid, tile, DIRECTION_RIGHT) + is_opening(grid, tile, DIRECTION_DOWN);
}

Direction maze_way_through(const Grid *grid, Point tile) {
    const bool walled = grid_tile(grid, point_step(tile, DIRECTION_RIGHT, 1)) == TILE_WALL;
    return walled ? DIRECTION_DOWN : DIRECTION_RIGHT;
}

bool maze_is_straight(const Maze *maze, Point tile, Direction way) {
    const Grid *grid = maze->grid;
    const Direction aside = direction_clockwise(way);
    return grid_tile(grid, tile) == TILE_FLOOR &&
           grid_tile(grid, point_step(tile, aside, 1)) == TILE_WALL &&
           grid_tile(grid, point_step(tile, aside, -1)) == TILE_WALL &&
           grid_tile(grid, point_step(tile, way, 1)) == TILE_FLOOR &&
           grid_tile(grid, point_step(tile, way, -1)) == TILE_FLOOR && !maze_is_in_plot(maze, tile);
}

bool maze_has_detour(Maze *maze, Point tile, Direction way, int max_steps) {
    grid_put_tile(maze->grid, tile, TILE_WALL);
    Flood walks = flood_fill((FloodRule){.grid = maze->grid,
                                         .start_tile = point_step(tile, way, -1),
                                         .has_goal = true,
                                         .goal_tile = point_step(tile, way, 1),
                                         .max_steps = max_steps,
                                         .passes = maze_is_dry,
                                         .goes_by_kind = true});
    grid_put_tile(maze->grid, tile, TILE_FLOOR);
    const bool is_joined = flood_steps(&walks, point_step(tile, way, 1)) != FLOOD_UNREACHED;
    flood_free(&walks);
    return is_joined;
}
