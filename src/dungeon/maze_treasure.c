// The stairs and the treasure, in alcoves off the corridors, and the trails that lead to them.
#include "dungeon/maze.h"
#include "underheel/physics/collision.h"

enum {
    STAIRS_FAR_PERCENT = 75,
    STAIRS_NEAREST_PERCENT = 55,
    TREASURE_FAR_PERCENT = 35,
    CACHE_HEART_PERCENT = 25,
    FIRST_TRAIL_TILES = 3,
    SHORTEST_TRAIL = 4,
};

typedef struct {
    const Maze *maze;
    const Flood *walks;
    int fewest_steps;
    int depth_tiles;
} AlcoveSearch;

// Whether an alcove dug this way would have wall on both sides and behind it.
static bool has_rock_for(const AlcoveSearch *search, Point mouth, Direction way) {
    const Grid *grid = search->maze->grid;
    for (int depth = 1; depth <= search->depth_tiles + 1; depth++) {
        const Point middle = point_step(mouth, way, depth);
        for (int aside = -1; aside <= 1; aside++) {
            const Point tile = point_step(middle, direction_clockwise(way), aside);
            if (!grid_contains(grid, tile) || grid_tile(grid, tile) != TILE_WALL) {
                return false;
            }
        }
        if (depth <= search->depth_tiles && maze_is_in_plot(search->maze, middle)) {
            return false;
        }
    }
    return true;
}

// DIRECTION_COUNT if there is no room for one.
static Direction alcove_way(const AlcoveSearch *search, Point mouth) {
    Direction way = 0;
    while (way < DIRECTION_COUNT && !has_rock_for(search, mouth, way)) {
        way++;
    }
    return way;
}

static bool suits_alcove(const void *context, Point mouth) {
    const AlcoveSearch *search = context;
    return flood_steps(search->walks, mouth) >= search->fewest_steps &&
           maze_count_openings(search->maze->grid, mouth) <= 2 &&
           !maze_is_in_plot(search->maze, mouth) && alcove_way(search, mouth) != DIRECTION_COUNT;
}

// Gives its far end. A hidden one is two tiles deep, and the first is cracked wall.
static bool dig_alcove(Maze *maze, const Flood *walks, int far_percent, bool hidden, Point *end) {
    const AlcoveSearch search = {.maze = maze,
                                 .walks = walks,
                                 .fewest_steps = walks->most_steps * far_percent / 100,
                                 .depth_tiles = hidden ? 2 : 1};
    Placement placement = draft_placement(maze->draft);
    placement.clear_tiles += search.depth_tiles;
    placement.accepts = suits_alcove;
    placement.context = &search;
    Point mouth;
    if (!placement_pick(&placement, maze->grid, &maze->draft->random, &mouth)) {
        return false;
    }
    const Direction way = alcove_way(&search, mouth);
    *end = point_step(mouth, way, search.depth_tiles);
    grid_put_tile(maze->grid, point_step(mouth, way, 1), TILE_CRACKED_WALL);
    grid_put_tile(maze->grid, *end, TILE_FLOOR);
    return true;
}

static bool add_stairs(Maze *maze, const Flood *walks) {
    LevelInfo *info = &maze->draft->level->info;
    info->has_exit = dig_alcove(maze, walks, STAIRS_FAR_PERCENT, false, &info->exit_tile) ||
                     dig_alcove(maze, walks, STAIRS_NEAREST_PERCENT, false, &info->exit_tile);
    if (info->has_exit) {
        grid_put_tile(maze->grid, info->exit_tile, TILE_EXIT);
        maze_add_goal(maze, info->exit_tile);
    }
    return info->has_exit;
}

static void add_treasure(Maze *maze, const Flood *walks) {
    Draft *draft = maze->draft;
    Point end;
    for (int i = 0; i < draft->plan.amounts.hearts + draft->plan.amounts.chests; i++) {
        if (dig_alcove(maze, walks, TREASURE_FAR_PERCENT, false, &end)) {
            draft_offer_loot(draft, end, i < draft->plan.amounts.hearts ? LOOT_HEART : LOOT_CHEST);
            maze_add_goal(maze, end);
        }
    }
    if (dig_alcove(maze, walks, 0, true, &end)) {
        const bool is_heart = random_percent(&draft->random, CACHE_HEART_PERCENT);
        draft_offer_loot(draft, end, is_heart ? LOOT_HEART : LOOT_CHEST);
    }
    // Bare ones are for stepping aside, and striking a monster's flank as it goes by.
    for (int i = 0; i < maze->style->alcoves && dig_alcove(maze, walks, 0, false, &end); i++) {
        draft_offer_loot(draft, end, LOOT_COIN);
    }
}

bool maze_dig_alcoves(Maze *maze) {
    Flood walks = maze_walks(maze, tile_is_walkable);
    const bool has_stairs = add_stairs(maze, &walks);
    if (has_stairs) {
        add_treasure(maze, &walks);
    }
    flood_free(&walks);
    return has_stairs;
}

// Shows the first steps of the way to the stairs, from where the clear ground ends.
static int lay_first_trail(Maze *maze, const Flood *walks) {
    const LevelInfo *info = &maze->draft->level->info;
    int laid = 0;
    for (Point tile = info->exit_tile; flood_step_back(walks, &tile);) {
        if (point_distance(tile, info->start_tile) <= CLEAR_START_TILES + FIRST_TRAIL_TILES) {
            laid += draft_offer_loot(maze->draft, tile, LOOT_COIN);
        }
    }
    return laid;
}

void maze_lay_trails(Maze *maze) {
    Draft *draft = maze->draft;
    Flood walks = maze_walks(maze, tile_is_walkable);
    int coins = draft->plan.amounts.coins - lay_first_trail(maze, &walks);
    const int length = int_max(coins / maze->goal_count, SHORTEST_TRAIL);
    for (int i = 0; i < maze->goal_count; i++) {
        Point tile = maze->goal_tiles[i];
        for (int laid = 0; laid < length && coins > 0 && flood_step_back(&walks, &tile);) {
            if (!maze_is_in_plot(maze, tile) && draft_offer_loot(draft, tile, LOOT_COIN)) {
                laid++;
                coins--;
            }
        }
    }
    flood_free(&walks);
}
