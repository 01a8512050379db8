// Short cuts through the rock, which cost torchlight because they are under water.
#include "dungeon/maze.h"
#include "underheel/physics/collision.h"

enum {
    SHORTEST_CANAL_TILES = 3,
    LONGEST_CANAL_TILES = 9,
    FEWEST_SAVED_STEPS = 8,
};

static bool is_rock(const Maze *maze, Point tile, Direction way) {
    for (int aside = -1; aside <= 1; aside++) {
        if (grid_tile(maze->grid, point_step(tile, direction_clockwise(way), aside)) != TILE_WALL) {
            return false;
        }
    }
    return !maze_is_in_plot(maze, tile) &&
           point_distance(tile, maze->draft->level->info.start_tile) > CLEAR_START_TILES;
}

// The tiles of rock between this corridor and the next, or 0 if no canal fits.
static int canal_length(const Maze *maze, Point mouth, Direction way) {
    int length = 0;
    while (length < LONGEST_CANAL_TILES && is_rock(maze, point_step(mouth, way, length + 1), way)) {
        length++;
    }
    const Point end = point_step(mouth, way, length + 1);
    const bool joins = grid_contains(maze->grid, end) && grid_tile(maze->grid, end) == TILE_FLOOR;
    return joins && length >= SHORTEST_CANAL_TILES ? length : 0;
}

static bool is_short_cut(const Maze *maze, Point mouth, Direction way, int length) {
    Flood walks = flood_fill((FloodRule){.grid = maze->grid,
                                         .start_tile = mouth,
                                         .max_steps = length + FEWEST_SAVED_STEPS,
                                         .passes = tile_is_walkable,
                                         .goes_by_kind = true});
    const int steps = flood_steps(&walks, point_step(mouth, way, length + 1));
    flood_free(&walks);
    return steps == FLOOD_UNREACHED;
}

// DIRECTION_COUNT if there is none worth digging.
static Direction canal_way(const Maze *maze, Point mouth) {
    Direction way = 0;
    for (; way < DIRECTION_COUNT; way++) {
        const int length = canal_length(maze, mouth, way);
        if (length > 0 && is_short_cut(maze, mouth, way, length)) {
            break;
        }
    }
    return way;
}

static bool suits_canal(const void *maze, Point mouth) {
    return mouth.x % 2 == 1 && mouth.y % 2 == 1 && !maze_is_in_plot(maze, mouth) &&
           canal_way(maze, mouth) != DIRECTION_COUNT;
}

void maze_dig_canals(Maze *maze) {
    Point mouth;
    for (int i = 0; i < maze->style->canals && maze_pick(maze, suits_canal, &mouth); i++) {
        const Direction way = canal_way(maze, mouth);
        for (int left = canal_length(maze, mouth, way); left > 0; left--) {
            grid_put_tile(maze->grid, point_step(mouth, way, left), TILE_WATER);
        }
    }
}
