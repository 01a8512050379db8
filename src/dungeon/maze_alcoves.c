// What is dug into the rock beside corridors: alcoves for treasure, and closets to step aside into.
#include "dungeon/maze.h"
#include "underheel/physics/collision.h"

enum {
    TREASURE_FAR_PERCENT = 35,
    CACHE_HEART_PERCENT = 25,
    DEEP_TILES = 2, // Of a cache or a closet: a cracked wall or a door, and the floor behind it.
    REFUGE_STEPS = 4,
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
    const Maze *maze = search->maze;
    return flood_steps(search->walks, mouth) >= search->fewest_steps &&
           maze_count_openings(maze->grid, mouth) <= 2 && !maze_is_in_plot(maze, mouth) &&
           draft_is_lonely(maze->draft, mouth, 0) && alcove_way(search, mouth) != DIRECTION_COUNT;
}

// Gives its far end. A deep one starts with cracked wall.
static bool dig(Maze *maze, AlcoveSearch search, Placement placement, Point *end) {
    search.maze = maze;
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

bool maze_dig_alcove(Maze *maze, Placement placement, const Flood *walks, Point *tile) {
    const AlcoveSearch search = {.walks = walks,
                                 .fewest_steps = walks->most_steps * TREASURE_FAR_PERCENT / 100,
                                 .depth_tiles = 1};
    return dig(maze, search, placement, tile);
}

static void add_loot(Maze *maze, const Flood *walks, LootKind loot, int count) {
    Point tile;
    for (int i = 0; i < count && maze_dig_alcove(maze, draft_placement(maze->draft), walks, &tile);
         i++) {
        draft_offer_loot(maze->draft, tile, loot);
        maze->chest_tile = loot == LOOT_CHEST ? tile : maze->chest_tile;
        if (loot == LOOT_HEART || loot == LOOT_CHEST) {
            maze_add_goal(maze, tile);
        }
    }
}

void maze_add_treasure(Maze *maze) {
    Draft *draft = maze->draft;
    const int extra = draft->plan.feature == FEATURE_EVENT ? 1 : 0;
    Flood walks = maze_walks(maze, tile_is_walkable);
    maze->chest_tile = draft->level->info.start_tile;
    add_loot(maze, &walks, LOOT_HEART, draft->plan.amounts.hearts + extra);
    add_loot(maze, &walks, LOOT_CHEST, draft->plan.amounts.chests + extra);
    add_loot(maze, &walks, LOOT_BRAZIER, maze->style->braziers);
    Point end;
    if (dig(maze, (AlcoveSearch){.walks = &walks, .depth_tiles = DEEP_TILES},
            draft_placement(draft), &end)) {
        const bool is_heart = random_percent(&draft->random, CACHE_HEART_PERCENT);
        draft_offer_loot(draft, end, is_heart ? LOOT_HEART : LOOT_CHEST);
    }
    // These are for stepping aside, and striking a monster's flank as it goes by.
    add_loot(maze, &walks, LOOT_COIN, maze->style->alcoves);
    flood_free(&walks);
}

static bool is_open(const Grid *grid, Point tile) {
    return !grid_is(grid, tile, TILE_IS_SOLID);
}

static bool has_side_passage_near(const Grid *grid, Point tile) {
    Flood near = flood_fill((FloodRule){.grid = grid,
                                        .start_tile = tile,
                                        .max_steps = REFUGE_STEPS,
                                        .passes = is_open,
                                        .goes_by_kind = true});
    bool has_one = false;
    for (int i = 0; i < near.count && !has_one; i++) {
        has_one = maze_count_openings(grid, near.tiles[i]) > 2;
    }
    flood_free(&near);
    return has_one;
}

// Behind a shut door, a closet is no exit for monsters, so corridors are as easy to read with it.
void maze_dig_closets(Maze *maze) {
    const AlcoveSearch search = {.maze = maze, .depth_tiles = DEEP_TILES};
    Flood walks = maze_walks(maze, tile_is_walkable);
    for (int i = 0; i < walks.count; i++) {
        const Point mouth = walks.tiles[i];
        if (!maze_is_straight(maze, mouth, maze_way_through(maze->grid, mouth))) {
            continue;
        }
        const Direction way = alcove_way(&search, mouth);
        if (way != DIRECTION_COUNT && !has_side_passage_near(maze->grid, mouth)) {
            grid_put_tile(maze->grid, point_step(mouth, way, 1), TILE_DOOR_SHUT);
            grid_put_tile(maze->grid, point_step(mouth, way, DEEP_TILES), TILE_FLOOR);
        }
    }
    flood_free(&walks);
}
