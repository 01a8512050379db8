// Trails of coins, which lead to the exits and to whatever else is worth the walk.
#include "dungeon/maze.h"
#include "underheel/physics/collision.h"

enum {
    FIRST_TRAIL_TILES = 3,
    SHORTEST_TRAIL = 4,
};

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
    const int percent = 100 + floor_event_types[draft->plan.event].extra_coin_percent;
    int coins = draft->plan.amounts.coins * percent / 100 - lay_first_trail(maze, &walks);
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
