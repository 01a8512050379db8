#include "underheel/bot/planner.h"

#include <limits.h>

#include "bot/shopping.h"
#include "underheel/bot/hunt.h"

// All in ticks. An optional goal's worth is how far the bot will go for it.
enum {
    COIN_WORTH = 24,
    CHEST_WORTH = 100,
    HEART_WORTH = 240,
    SHOP_SEARCH_PENALTY = 150,
    EXPLORE_PENALTY = 300,
    PEEK_PENALTY = 600,
    // Keeps it from dithering between two goals of about the same worth.
    SWITCH_COST = 10,
    // The search goes this far at least, so that a dodge off the route has a way back.
    SEARCH_MARGIN = 24,
    // It keeps to the route for this long before it looks for anything better.
    REPLAN_INTERVAL = 3 * BEAT_TICKS,
    FAR_HUNT = 12 * BEAT_TICKS,
    // It takes no optional goals after this long on a floor, or with this little torch.
    SPARE_TIME = 80 * TICKS_PER_SECOND,
    HURRY = 45 * TICKS_PER_SECOND,
    OPTIONAL_PATIENCE = 6 * TICKS_PER_SECOND,
    PATIENCE = 30 * TICKS_PER_SECOND,
    // It tries each way of aiming for this long.
    AIM_PATIENCE = 10 * TICKS_PER_SECOND,
};

enum {
    STALL_TILES = 5,
    AIM_COUNT = 4,
    BEARING_TILES = 16, // How far off it takes the end of a bearing to be.
    // In side view the dark is what lies off the screen, so it need only be approached.
    OFF_SCREEN_TILES = 4,
};

typedef struct {
    const Planner *planner;
    const Belief *belief;
    const World *world;
    const Monster *carrier;
    bool seeks_shop;
    int worths[LOOT_KIND_COUNT];
    Candidates candidates;
    Goal best;
    int best_total;
} Choice;

static bool is_abandoned(const Planner *planner, Goal goal) {
    for (int i = 0; i < int_min(planner->abandoned_count, PLANNER_MAX_ABANDONED); i++) {
        if (goals_match(goal, planner->abandoned[i])) {
            return true;
        }
    }
    return false;
}

static void consider(Choice *choice, Goal goal, int cost_ticks, int penalty_ticks) {
    const int total =
        cost_ticks + penalty_ticks - (goals_match(goal, choice->planner->goal) ? SWITCH_COST : 0);
    goal.is_optional = penalty_ticks < 0;
    if (total < choice->best_total &&
        (!goal.is_optional || (total < 0 && !is_abandoned(choice->planner, goal)))) {
        choice->best = goal;
        choice->best_total = total;
    }
}

static bool borders_the_dark(const Belief *belief, Point tile) {
    const int tiles = belief->world->grid.view == VIEW_TOP ? 1 : OFF_SCREEN_TILES;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        if (belief_is_dark(belief, point_step(tile, way, tiles))) {
            return true;
        }
    }
    return false;
}

// It explores towards the key's carrier if that is in view, or else along any bearing that it has.
static int explore_penalty(const Choice *choice, Point tile) {
    if (choice->seeks_shop) {
        return SHOP_SEARCH_PENALTY;
    }
    const Point lead = choice->planner->has_bearing ? choice->planner->bearing_tile : tile;
    const Point aim = choice->carrier != NULL ? body_tile(&choice->carrier->body) : lead;
    return EXPLORE_PENALTY + BEAT_TICKS * point_walking_distance(tile, aim);
}

static void consider_tile(Choice *choice, Point tile, int cost_ticks) {
    const Cell cell = grid_cell(&choice->world->grid, tile);
    const Goal visit = {.kind = GOAL_VISIT, .tile = tile};
    if (cost_ticks > 0 && choice->worths[cell.loot] > 0) {
        consider(choice, visit, cost_ticks, -choice->worths[cell.loot]);
    }
    if (cell.tile == TILE_EXIT && !exit_is_locked(choice->world)) {
        consider(choice, visit, cost_ticks, choice->seeks_shop ? EXPLORE_PENALTY : 0);
    }
    if (cost_ticks > 0 && borders_the_dark(choice->belief, tile)) {
        consider(choice, visit, cost_ticks, explore_penalty(choice, tile));
    } else if (cost_ticks + PEEK_PENALTY < choice->best_total &&
               belief_would_see_more(choice->belief, tile)) {
        consider(choice, visit, cost_ticks, PEEK_PENALTY);
    }
    for (int i = 0; i < choice->candidates.count; i++) {
        const Candidate *candidate = &choice->candidates.all[i];
        if (point_equals(candidate->goal.tile, tile)) {
            consider(choice, candidate->goal, cost_ticks, candidate->penalty_ticks);
        }
    }
}

// The least penalty of any optional goal, and of any other goal, that the search might yet find.
static void find_least_penalties(const Choice *choice, int *optional, int *other) {
    const World *world = choice->world;
    *optional = 0;
    *other = world->floor.info.has_exit && !exit_is_locked(world) ? 0 : EXPLORE_PENALTY;
    *other = choice->seeks_shop ? SHOP_SEARCH_PENALTY : *other;
    for (LootKind loot = 0; loot < LOOT_KIND_COUNT; loot++) {
        *optional =
            int_min(*optional, choice->belief->loot_counts[loot] > 0 ? -choice->worths[loot] : 0);
    }
    for (int i = 0; i < choice->candidates.count; i++) {
        const int penalty = choice->candidates.all[i].penalty_ticks;
        int *least = penalty < 0 ? optional : other;
        *least = int_min(*least, penalty);
    }
}

static void search(Choice *choice, Route *route) {
    int optional = 0;
    int other = 0;
    find_least_penalties(choice, &optional, &other);
    Point tile;
    int cost_ticks = 0;
    while (route_next(route, &tile, &cost_ticks)) {
        const int least_total =
            cost_ticks - SWITCH_COST + (cost_ticks - SWITCH_COST + optional < 0 ? optional : other);
        if (cost_ticks > SEARCH_MARGIN && least_total >= choice->best_total) {
            return;
        }
        consider_tile(choice, tile, cost_ticks);
    }
}

static void choose_goal(Planner *planner, Route *route, const World *world, const Crowd *crowd,
                        Point start_tile) {
    const Habits *habits = &route->graph.habits;
    const bool has_spare_time =
        !habits->rushes && world->floor.tick < SPARE_TIME &&
        (world->floor.info.torch_seconds == 0 || world->floor.torch_ticks > HURRY);
    const bool wants_heart = !habits->rushes &&
                             own_hero(world)->hearts < own_hero(world)->max_hearts &&
                             !torch_is_out(world);
    Choice choice = {
        .planner = planner,
        .belief = route->graph.belief,
        .world = world,
        .carrier = world->floor.key == KEY_CARRIED && monster_is_alive(&planner->carrier)
                       ? &planner->carrier
                       : NULL,
        .seeks_shop = has_spare_time && shopping_seeks_shop(world),
        .worths = {[LOOT_COIN] = has_spare_time ? COIN_WORTH : 0,
                   [LOOT_CHEST] = has_spare_time ? CHEST_WORTH : 0,
                   [LOOT_HEART] = wants_heart ? HEART_WORTH : 0},
        .best = {.kind = GOAL_IDLE, .tile = start_tile},
        .best_total = INT_MAX,
    };
    candidates_gather(&choice.candidates, habits, world, crowd, choice.carrier, has_spare_time);
    route_start(route, start_tile);
    for (int i = 0; i < crowd->monster_count && !habits->rushes; i++) {
        hunt_add_costs(route, world, &crowd->monsters[i]);
    }
    search(&choice, route);
    route_aim(route, choice.best.tile);
    planner->goal = choice.best;
    planner->chosen_tick = world->floor.tick;
}

static Stall stall_from_here(const World *world) {
    return (Stall){hero_tile(own_hero(world)), world->run.strikes, world->floor.tick};
}

static void track_stall(Planner *planner, const World *world) {
    const bool gives_up = planner->goal.is_optional &&
                          world->floor.tick - planner->stall.since_tick > OPTIONAL_PATIENCE;
    if (gives_up) {
        planner->abandoned[planner->abandoned_count++ % PLANNER_MAX_ABANDONED] = planner->goal;
    }
    if (gives_up || world->run.strikes != planner->stall.strikes ||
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
    planner->updated_tick = world->floor.tick;
}

// A bearing swings as the hero goes round, so it is not read again on the way to the dark.
static void track_bearing(Planner *planner, const Belief *belief, Point tile) {
    const Point bearing = belief->bearing;
    if (!planner->has_bearing || !borders_the_dark(belief, planner->goal.tile)) {
        planner->bearing_tile =
            (Point){tile.x + bearing.x * BEARING_TILES, tile.y + bearing.y * BEARING_TILES};
    }
    planner->has_bearing = bearing.x != 0 || bearing.y != 0;
}

void planner_start(Planner *planner, const World *world) {
    *planner = (Planner){.stall = stall_from_here(world)};
}

void planner_update(Planner *planner, Route *route, const World *world, const Crowd *crowd,
                    Point tile) {
    track_misses(planner, world);
    track_stall(planner, world);
    track_bearing(planner, route->graph.belief, tile);
    for (int i = 0; i < crowd->monster_count; i++) {
        planner->carrier = crowd->monsters[i].carries_key ? crowd->monsters[i] : planner->carrier;
    }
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
