// A top-down floor's monsters, all loose in the corridors that the hero starts in. Many start on
// the shortest ways to the key and to the exit, so that a player who only runs will meet them.
#include "dungeon/maze.h"
#include "underheel/physics/collision.h"

enum {
    ROUTE_COUNT = 2, // To the key, and to the exit.
    APART_TILES = 2,
    CARRIER_FAR_PERCENT = 50,
    CARRIER_EXIT_TILES = 10,
    CARRIERS_APART_TILES = 6,
    FIRST_MEETING_STEPS = 12,
    OPENING_STEPS = 17,
    MIMIC_CHEST_TILES = 5,
    SLEEPER_DETOUR_STEPS = 40,
    SLEEPER_TRIES = 6,
};

typedef struct {
    Maze *maze;
    const Flood *walks;
    int fewest_steps;
    int apart_tiles;
    int exit_tiles; // It is further than this from the exit.
    bool is_straight;
} Range;

static bool is_in_range(const void *context, Point tile) {
    const Range *range = context;
    const Maze *maze = range->maze;
    return flood_steps(range->walks, tile) >= range->fewest_steps && !maze_is_in_plot(maze, tile) &&
           point_distance(tile, maze->draft->level->info.exit_tile) > range->exit_tiles &&
           draft_is_lonely(maze->draft, tile, range->apart_tiles) &&
           (!range->is_straight ||
            maze_is_straight(maze, tile, maze_way_through(maze->grid, tile)));
}

// On the route if there is one and it has room, or else anywhere.
static bool find_tile(const Range *range, const MazeRoute *route, Point *tile) {
    Maze *maze = range->maze;
    Placement placement = draft_placement(maze->draft);
    placement.accepts = is_in_range;
    placement.context = range;
    return (route != NULL && maze_pick_on_route(maze, *route, &placement, tile)) ||
           placement_pick(&placement, maze->grid, &maze->draft->random, tile);
}

// Far from the start and from the exit, so that the floor is crossed twice.
static bool add_carrier(Maze *maze, const Flood *walks, Spawn carrier) {
    const Range far = {.maze = maze,
                       .walks = walks,
                       .fewest_steps = walks->most_steps * CARRIER_FAR_PERCENT / 100,
                       .apart_tiles = CARRIERS_APART_TILES,
                       .exit_tiles = CARRIER_EXIT_TILES};
    return find_tile(&far, NULL, &carrier.tile) && level_add_spawn(maze->draft->level, carrier);
}

static bool add_carriers(Maze *maze, const Flood *walks, const Roster *roster) {
    const March far = {.route = {walks, maze->draft->level->info.start_tile},
                       .fewest_steps = walks->most_steps * CARRIER_FAR_PERCENT / 100,
                       .most_steps = walks->most_steps};
    const Procession *escorted = &roster->processions[0];
    bool fits = !escorted->members[0].carries_key || maze_add_procession(maze, escorted, far);
    for (int i = 0; fits && i < roster->carrier_count; i++) {
        fits = add_carrier(maze, walks, roster->carriers[i]);
    }
    return fits;
}

// The end of the longest lane from the start, all of which is in sight from there.
static Point end_of_first_lane(const Maze *maze) {
    const Point start = maze->draft->level->info.start_tile;
    Point end = start;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        Point tile = start;
        while (tile_is_safe(maze->grid, point_step(tile, way, 1))) {
            tile = point_step(tile, way, 1);
        }
        end = point_distance(start, tile) > point_distance(start, end) ? tile : end;
    }
    return end;
}

// The run's first procession is in sight and walks away, to be eaten. All others come head-on.
static March choose_march(const Maze *maze, const MazeRoute routes[ROUTE_COUNT], int index) {
    const Flood *walks = routes[0].walks;
    if (index > 0) {
        return (March){.route = routes[index % ROUTE_COUNT],
                       .fewest_steps = OPENING_STEPS,
                       .most_steps = walks->most_steps,
                       .is_oncoming = true};
    }
    if (maze->draft->plan.id.depth == 1) {
        return (March){.route = {walks, end_of_first_lane(maze)},
                       .most_steps = FIRST_MEETING_STEPS};
    }
    return (March){.route = routes[0], .most_steps = OPENING_STEPS, .is_oncoming = true};
}

static void add_processions(Maze *maze, const MazeRoute routes[ROUTE_COUNT], const Roster *roster) {
    for (int i = 0, added = 0; i < roster->procession_count; i++) {
        const Procession *procession = &roster->processions[i];
        if (!procession->members[0].carries_key) {
            added += maze_add_procession(maze, procession, choose_march(maze, routes, added));
        }
    }
}

// In an alcove like a chest's, if there is room beside a real one.
static bool find_lurking_place(Maze *maze, const Flood *walks, Point *tile) {
    const Point reach = {MIMIC_CHEST_TILES, MIMIC_CHEST_TILES};
    Placement near = draft_placement(maze->draft);
    near.first_tile = point_subtract(maze->chest_tile, reach);
    near.last_tile = point_add(maze->chest_tile, reach);
    if (!maze_dig_alcove(maze, near, walks, tile) &&
        !maze_dig_alcove(maze, draft_placement(maze->draft), walks, tile)) {
        return false;
    }
    maze_add_goal(maze, *tile);
    return true;
}

// In the way, but with a way round to its back.
static bool find_bed(Range range, const MazeRoute *route, Point *tile) {
    range.is_straight = true;
    for (int i = 0; i < SLEEPER_TRIES && find_tile(&range, i == 0 ? route : NULL, tile); i++) {
        const Direction way = maze_way_through(range.maze->grid, *tile);
        if (maze_has_detour(range.maze, *tile, way, SLEEPER_DETOUR_STEPS)) {
            return true;
        }
    }
    return false;
}

static void add_loner(Maze *maze, const Flood *walks, const MazeRoute *route, Spawn spawn) {
    const Range range = {.maze = maze, .walks = walks, .apart_tiles = APART_TILES};
    const bool has_place = spawn_has(&spawn, TRAIT_SLEEPS) ? find_bed(range, route, &spawn.tile)
                                                           : find_tile(&range, route, &spawn.tile);
    if (has_place) {
        level_add_spawn(maze->draft->level, spawn);
    }
}

// They dig, so they come before any procession whose turns are foreseen.
static void add_mimics(Maze *maze, const Flood *walks, const Roster *roster) {
    for (int i = 0; i < roster->loner_count; i++) {
        Spawn spawn = roster->loners[i];
        if (spawn_has(&spawn, TRAIT_DISGUISED) && find_lurking_place(maze, walks, &spawn.tile)) {
            level_add_spawn(maze->draft->level, spawn);
        }
    }
}

static bool add_roster(Maze *maze, const Flood *walks) {
    const Level *level = maze->draft->level;
    const Roster roster = roster_choose(maze->draft);
    add_mimics(maze, walks, &roster);
    if (!add_carriers(maze, walks, &roster)) {
        return false;
    }
    const MazeRoute routes[ROUTE_COUNT] = {{walks, level_key_carrier(level)->tile},
                                           {walks, level->info.exit_tile}};
    add_processions(maze, routes, &roster);
    for (int i = 0; i < roster.loner_count; i++) {
        const Spawn spawn = roster.loners[i];
        const int route = i % (ROUTE_COUNT + 1);
        if (!spawn_has(&spawn, TRAIT_DISGUISED)) {
            add_loner(maze, walks, route < ROUTE_COUNT ? &routes[route] : NULL, spawn);
        }
    }
    return true;
}

bool maze_add_monsters(Maze *maze) {
    Flood walks = maze_walks(maze, tile_is_safe);
    const bool has_carrier = add_roster(maze, &walks);
    flood_free(&walks);
    return has_carrier;
}
