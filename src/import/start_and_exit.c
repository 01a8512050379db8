#include "import/start_and_exit.h"

#include "underheel/level/flood.h"
#include "underheel/level/level_text.h"
#include "underheel/physics/collision.h"

enum {
    HEADROOM_TILES = 2,
    MONSTER_GAP_TILES = 3,
    SMALLEST_ROOM_TILES = 24,
    // A roomy start may be nearer to the exit than a cramped one by this share of the level.
    ROOM_IS_WORTH_ONE_IN = 4,
};

static bool is_open(const Grid *grid, Point tile) {
    return !grid_is(grid, tile, TILE_IS_SOLID) && !tile_is_pit(grid, tile);
}

static const char *const edge_names[DIRECTION_COUNT] = {
    [DIRECTION_LEFT] = "left",
    [DIRECTION_UP] = "top",
    [DIRECTION_RIGHT] = "right",
    [DIRECTION_DOWN] = "bottom",
};

typedef struct {
    bool is_edge;
    Direction edge;
    Point tile;
} ExitTarget;

static bool read_tile(const Grid *grid, const char *option, const char *forms, Text text,
                      Point *tile, Problem *problem) {
    Text rest = text;
    if (!level_take_tile(&rest, tile) || text_trim(rest).length > 0) {
        return problem_set(problem, 0, 0, "--%s takes %s, not '%.*s'", option, forms,
                           EXCERPT_PRINTF(text));
    }
    if (!grid_contains(grid, *tile)) {
        return problem_set(problem, 0, 0,
                           "--%s %d,%d is outside the level, which runs from 0,0 to %d,%d", option,
                           tile->x, tile->y, grid->width - 1, grid->height - 1);
    }
    return is_open(grid, *tile) ||
           problem_set(problem, 0, 0, "--%s %d,%d is in a %s; choose an open tile, counting from 0",
                       option, tile->x, tile->y, tile_types[grid_tile(grid, *tile)].name);
}

static int tiles_from_goal(const Grid *grid, ExitTarget goal, Point tile) {
    const int from_edge[DIRECTION_COUNT] = {
        [DIRECTION_LEFT] = tile.x,
        [DIRECTION_UP] = tile.y,
        [DIRECTION_RIGHT] = grid->width - 1 - tile.x,
        [DIRECTION_DOWN] = grid->height - 1 - tile.y,
    };
    return goal.is_edge ? from_edge[goal.edge] : point_distance(goal.tile, tile);
}

static bool can_be_exit(const Grid *grid, ExitTarget goal, Point tile) {
    // An edge's platforms and spikes stay as they are.
    const TileFlags kept = TILE_IS_TRAP | TILE_IS_ONE_WAY;
    return goal.is_edge ? is_open(grid, tile) && !grid_is(grid, tile, kept)
                        : point_equals(tile, goal.tile);
}

static int nearest_opening(const Grid *grid, ExitTarget goal) {
    int nearest = GRID_MAX_SIDE;
    for (Point tile = {0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            if (can_be_exit(grid, goal, tile)) {
                nearest = int_min(nearest, tiles_from_goal(grid, goal, tile));
            }
        }
    }
    return nearest;
}

// The open tiles that are nearest to the goal become the only exits.
static void stamp_exits(Level *level, ExitTarget goal) {
    Grid *grid = &level->grid;
    const int nearest = nearest_opening(grid, goal);
    level->info.has_exit = false;
    level->info.has_fork = false;
    level->info.fork_tile = (Point){0};
    for (Point tile = {0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            if (can_be_exit(grid, goal, tile) && tiles_from_goal(grid, goal, tile) == nearest) {
                grid_put_tile(grid, tile, TILE_EXIT);
                const bool is_best = !level->info.has_exit || tile_is_safe(grid, tile);
                level->info.exit_tile = is_best ? tile : level->info.exit_tile;
                level->info.has_exit = true;
            } else if (grid_tile(grid, tile) == TILE_EXIT) {
                grid_put_tile(grid, tile, TILE_FLOOR);
            }
        }
    }
}

static bool apply_exit(Level *level, Text text, ExitTarget *goal, Problem *problem) {
    *goal = (ExitTarget){0};
    for (Direction edge = 0; edge < DIRECTION_COUNT; edge++) {
        if (text_is(text_trim(text), edge_names[edge])) {
            *goal = (ExitTarget){.is_edge = true, .edge = edge};
        }
    }
    if (!goal->is_edge && !read_tile(&level->grid, "exit", "X,Y, left, right, top or bottom", text,
                                     &goal->tile, problem)) {
        return false;
    }
    stamp_exits(level, *goal);
    return true;
}

// The first monster within `tiles` of this one, or NULL.
static const Spawn *monster_near(const Level *level, Point tile, int tiles) {
    for (int i = 0; i < level->spawn_count; i++) {
        const Spawn *spawn = &level->spawns[i];
        if (point_distance(spawn->tile, tile) <= tiles ||
            spawn_covers(spawn, level->grid.view, tile)) {
            return spawn;
        }
    }
    return NULL;
}

static bool apply_start(Level *level, Text text, Problem *problem) {
    Point tile;
    if (!read_tile(&level->grid, "start", "X,Y, such as 3,12", text, &tile, problem)) {
        return false;
    }
    const Spawn *monster = monster_near(level, tile, 0);
    if (monster != NULL || !tile_is_floor(&level->grid, tile)) {
        return problem_set(problem, 0, 0, "--start %d,%d is taken by the %s; choose another tile",
                           tile.x, tile.y,
                           monster != NULL ? monster_types[monster->kind].name : "shut door");
    }
    level->info.start_tile = tile;
    return true;
}

static bool is_in_pocket(const Grid *grid, Point tile) {
    Flood room = flood_fill((FloodRule){
        .grid = grid, .start_tile = tile, .max_steps = SMALLEST_ROOM_TILES, .passes = is_open});
    const bool is_small = room.count < SMALLEST_ROOM_TILES;
    flood_free(&room);
    return is_small;
}

static bool is_roomy(const Level *level, Point tile) {
    const Grid *grid = &level->grid;
    // Headroom within the grid also keeps the hero off a level's roof.
    for (int rise = 1; grid->view == VIEW_SIDE && rise <= HEADROOM_TILES; rise++) {
        const Point above = point_step(tile, DIRECTION_UP, rise);
        if (!grid_contains(grid, above) || !tile_is_floor(grid, above)) {
            return false;
        }
    }
    return !is_in_pocket(grid, tile) && monster_near(level, tile, MONSTER_GAP_TILES) == NULL;
}

// It never asks whether the exit can be reached, or a broken level would start past the break.
static bool choose_start(Level *level, ExitTarget goal, Problem *problem) {
    const Grid *grid = &level->grid;
    const Point last_tile = {grid->width - 1, grid->height - 1};
    const int span =
        int_max(tiles_from_goal(grid, goal, (Point){0}), tiles_from_goal(grid, goal, last_tile));
    const int room_worth = span / ROOM_IS_WORTH_ONE_IN + 1;
    int best = -1;
    // Of equals, the lowest and then the leftmost.
    for (Point tile = {0, last_tile.y}; tile.y >= 0; tile.y--) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            const int distance = tiles_from_goal(grid, goal, tile);
            if (distance + room_worth <= best || !tile_is_safe(grid, tile) ||
                grid_tile(grid, tile) == TILE_EXIT || grid_cell(grid, tile).loot != LOOT_NONE ||
                monster_near(level, tile, 0) != NULL) {
                continue;
            }
            const int worth = distance + (is_roomy(level, tile) ? room_worth : 0);
            level->info.start_tile = worth > best ? tile : level->info.start_tile;
            best = int_max(best, worth);
        }
    }
    return best >= 0 ||
           problem_set(problem, 0, 0, "there is no safe place to start; give one with --start X,Y");
}

bool level_place_start_and_exit(Level *level, const char *start_option, const char *exit_option,
                                Problem *problem) {
    const LevelInfo *info = &level->info;
    ExitTarget goal = {
        .is_edge = !info->has_exit, .edge = DIRECTION_RIGHT, .tile = info->exit_tile};
    if (exit_option != NULL && !apply_exit(level, text_of(exit_option), &goal, problem)) {
        return false;
    }
    if (start_option != NULL) {
        return apply_start(level, text_of(start_option), problem);
    }
    return grid_contains(&level->grid, info->start_tile) || choose_start(level, goal, problem);
}
