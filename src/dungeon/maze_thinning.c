// Walls up corridors, so that junctions are few and a monster's path can be read. Only a corridor
// with a way round it ever goes, so the floor stays in one piece.
#include "dungeon/maze.h"

enum {
    MAX_CORRIDOR_TILES = 24,
    DEAD_END_DETOUR_STEPS = 36,
    DEAD_END_TRIES = 64,
    STEPS_THROUGH_TILE = 2, // With a detour round that tile, they make a loop.
};

// Corridor tiles with no junction among them.
typedef struct {
    int length;
    Point tiles[MAX_CORRIDOR_TILES];
} Corridor;

// Adds the tiles beyond `tile`, up to the next junction. False if they had better stay.
static bool follow(const Maze *maze, Point tile, Direction way, Corridor *corridor) {
    for (tile = point_step(tile, way, 1); maze_count_openings(maze->grid, tile) == 2;
         tile = point_step(tile, way, 1)) {
        if (corridor->length == MAX_CORRIDOR_TILES || maze_is_in_plot(maze, tile) ||
            point_equals(tile, maze->draft->level->info.start_tile)) {
            return false;
        }
        corridor->tiles[corridor->length++] = tile;
        const Direction back = direction_opposite(way);
        while (way == back || grid_tile(maze->grid, point_step(tile, way, 1)) == TILE_WALL) {
            way = direction_clockwise(way);
        }
    }
    return !maze_is_in_plot(maze, tile);
}

// Walls up the corridor through `tile`: all of it, or only as far as the junction one way.
static bool wall_up(Maze *maze, Point tile, int detour_steps, bool leaves_dead_end) {
    const Direction way = maze_way_through(maze->grid, tile);
    Corridor corridor = {.length = 1, .tiles = {tile}};
    if (!maze_is_straight(maze, tile, way) ||
        point_equals(tile, maze->draft->level->info.start_tile) ||
        !follow(maze, tile, way, &corridor)) {
        return false;
    }
    const int one_way_length = corridor.length;
    if (!follow(maze, tile, direction_opposite(way), &corridor) ||
        (leaves_dead_end && corridor.length - one_way_length < 2) ||
        !maze_has_detour(maze, tile, way, detour_steps)) {
        return false;
    }
    for (int i = 0; i < (leaves_dead_end ? one_way_length : corridor.length); i++) {
        grid_put_tile(maze->grid, corridor.tiles[i], TILE_WALL);
    }
    if (leaves_dead_end) {
        maze_add_goal(maze, corridor.tiles[one_way_length]);
    }
    return true;
}

// Whether it lies between two of the tiles where corridors can meet, and next to a junction.
static bool is_mouth(const Grid *grid, Point tile) {
    return (tile.x + tile.y) % 2 == 1 && grid_tile(grid, tile) == TILE_FLOOR &&
           maze_count_openings(grid, point_step(tile, maze_way_through(grid, tile), 1)) > 2;
}

static Point tile_numbered(const Grid *grid, int number) {
    return (Point){number % grid->width, number / grid->width % grid->height};
}

void maze_thin_corridors(Maze *maze) {
    // A prime stride visits every tile once, in an order that favours no side.
    enum { STRIDE = 4099 };
    Random *random = &maze->draft->random;
    const int area = maze->grid->width * maze->grid->height;
    const int first = random_below(random, area);
    const int detour_steps = maze->style->shortest_loop_steps - STEPS_THROUGH_TILE - 1;
    for (int i = 0; i < area; i++) {
        const Point tile = tile_numbered(maze->grid, first + i * STRIDE);
        if (is_mouth(maze->grid, tile) && wall_up(maze, tile, detour_steps, false) &&
            maze->style->symmetrical) {
            wall_up(maze, (Point){maze->grid->width - 1 - tile.x, tile.y}, detour_steps, false);
        }
    }
    for (int i = 0, made = 0; i < DEAD_END_TRIES && made < maze->style->dead_ends; i++) {
        const Point tile = tile_numbered(maze->grid, random_below(random, area));
        made += is_mouth(maze->grid, tile) && wall_up(maze, tile, DEAD_END_DETOUR_STEPS, true);
    }
}
