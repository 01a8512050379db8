#include "underheel/bot/planner.h"

#include "bot/goal_search.h"

// All in ticks.
enum {
    // It keeps to the route for this long before it looks for anything better.
    REPLAN_INTERVAL = 3 * BEAT_TICKS,
    FAR_HUNT = 12 * BEAT_TICKS,
    PREY_PATIENCE = 12 * TICKS_PER_SECOND,
    OPTIONAL_PATIENCE = 6 * TICKS_PER_SECOND,
    PATIENCE = 30 * TICKS_PER_SECOND,
    // It tries each way of aiming for this long.
    AIM_PATIENCE = 10 * TICKS_PER_SECOND,
};

enum {
    STALL_TILES = 5,
    AIM_COUNT = 4,
    BEARING_TILES = 16, // How far off it takes the end of a bearing to be.
};

static Stall stall_from_here(const World *world) {
    return (Stall){hero_tile(own_hero(world)), world->run.strikes, world->floor.tick};
}

static void track_stall(Planner *planner, const World *world) {
    const Goal *goal = &planner->goal;
    if (world->run.strikes != planner->stall.strikes) {
        planner->pursuit_tick = world->floor.tick;
    }
    const bool is_outrun =
        goal->kind == GOAL_HUNT && world->floor.tick - planner->pursuit_tick > PREY_PATIENCE;
    const bool gives_up = goal->is_optional &&
                          (is_outrun || planner_stalled_ticks(planner, world) > OPTIONAL_PATIENCE);
    if (gives_up) {
        planner->abandoned[planner->abandoned_count++ % PLANNER_MAX_ABANDONED] = planner->goal;
    }
    if (gives_up || goal->kind == GOAL_WAIT || world->run.strikes != planner->stall.strikes ||
        own_hero(world)->invulnerable_ticks > 0 ||
        point_distance(hero_tile(own_hero(world)), planner->stall.tile) > STALL_TILES) {
        planner->stall = stall_from_here(world);
    }
}

static void track_misses(Planner *planner, const World *world) {
    const bool hunts = world->grid.view == VIEW_SIDE && planner->goal.kind == GOAL_HUNT &&
                       !planner->goal.is_optional;
    if (world->run.strikes != planner->stall.strikes) {
        planner->missed_ticks -= planner->missed_ticks % AIM_PATIENCE;
    } else if (hunts) {
        planner->missed_ticks += (int)(world->floor.tick - planner->updated_tick);
        planner->missed_ticks %= AIM_COUNT * AIM_PATIENCE;
    }
}

// A bearing swings as the hero goes round, so it is not read again on the way to the dark.
static void track_bearing(Planner *planner, const Belief *belief, Point tile) {
    const Point bearing = belief->bearing;
    if (!planner->has_bearing || !goal_search_borders_the_dark(belief, planner->goal.tile)) {
        planner->bearing_tile =
            (Point){tile.x + bearing.x * BEARING_TILES, tile.y + bearing.y * BEARING_TILES};
    }
    planner->has_bearing = bearing.x != 0 || bearing.y != 0;
}

void planner_start(Planner *planner, const World *world) {
    *planner = (Planner){.stall = stall_from_here(world)};
}

static void choose_goal(Planner *planner, Route *route, const World *world, const Crowd *crowd,
                        Point tile) {
    const Goal goal = goal_search(planner, route, world, crowd, tile);
    if (!goals_match(goal, planner->goal)) {
        planner->pursuit_tick = world->floor.tick;
    }
    planner->goal = goal;
    planner->chosen_tick = world->floor.tick;
}

void planner_update(Planner *planner, Route *route, const World *world, const Crowd *crowd,
                    Point tile) {
    track_misses(planner, world);
    track_stall(planner, world);
    track_bearing(planner, route->graph.belief, tile);
    recall_update(&planner->recall, world, crowd);
    if (planner->goal.kind == GOAL_WAIT && planner->goal.is_optional) {
        planner->recall.plate_ticks += (int)(world->floor.tick - planner->updated_tick);
    }
    planner->updated_tick = world->floor.tick;
    const bool is_far_hunt = planner->goal.prey_id != 0 && route_ticks_left(route, tile) > FAR_HUNT;
    const bool keeps_going =
        (is_far_hunt || (planner->goal.prey_id == 0 && route_ticks_left(route, tile) > 0)) &&
        world->floor.tick - planner->chosen_tick < REPLAN_INTERVAL;
    if (!keeps_going) {
        choose_goal(planner, route, world, crowd, tile);
    }
    planner->goal.ticks = route_ticks_left(route, tile);
}

int planner_lead_ticks(const Planner *planner) {
    return planner->missed_ticks / AIM_PATIENCE * BEAT_TICKS;
}

int64_t planner_stalled_ticks(const Planner *planner, const World *world) {
    return planner->goal.kind != GOAL_WAIT ? world->floor.tick - planner->stall.since_tick : 0;
}

bool planner_is_desperate(const Planner *planner, const World *world) {
    return planner_stalled_ticks(planner, world) > PATIENCE;
}
