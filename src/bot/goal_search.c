#include "bot/goal_search.h"

#include <limits.h>

#include "underheel/bot/prey.h"
#include "underheel/game/surroundings/hazards.h"
#include "underheel/physics/collision.h"

// All in ticks.
enum {
    EXPLORE_PENALTY = 300,
    PEEK_PENALTY = 600,
    HIGH_GROUND_PENALTY = 900,
    OTHER_EXIT_PENALTY = 1500,
    // Keeps it from dithering between two goals of about the same worth.
    SWITCH_COST = 16,
    // The search goes this far at least, so that a dodge off the route has a way back.
    SEARCH_MARGIN = 24,
    LAVA_COST = 200, // For a tile that is covered, or is about to be.
    LAVA_SOON = TICKS_PER_SECOND,
    LAVA_EDGE_COST = 8, // For one that will be a little later.
    LAVA_LATER = 4 * TICKS_PER_SECOND,
};

// In side view the dark is what lies off the screen, so it need only be approached.
enum { OFF_SCREEN_TILES = 4 };

enum {
    TILE_BITS_ACROSS = 32,
    TILE_BIT_COUNT = TILE_BITS_ACROSS * TILE_BITS_ACROSS,
};

typedef struct {
    const Planner *planner;
    Situation situation;
    const Monster *carrier;
    bool is_camping;
    bool is_curious; // It could leave, but would sooner see more.
    int exit_penalty;
    int lava_row; // No goal lies on it or below.
    Candidates candidates;
    // Most tiles have no candidate, which this shows at once. Tiles share its bits.
    BitWord candidate_tiles[BIT_SET_WORDS(TILE_BIT_COUNT)];
    Goal best;
    int best_total;
} GoalSearch;

static unsigned tile_bit(Point tile) {
    return (unsigned)(tile.y * TILE_BITS_ACROSS + tile.x) % TILE_BIT_COUNT;
}

static bool is_abandoned(const Planner *planner, Goal goal) {
    for (int i = 0; i < int_min(planner->abandoned_count, PLANNER_MAX_ABANDONED); i++) {
        if (goals_match(goal, planner->abandoned[i])) {
            return true;
        }
    }
    return false;
}

static void consider(GoalSearch *search, Goal goal, int cost_ticks, int penalty_ticks) {
    const int total =
        cost_ticks + penalty_ticks - (goals_match(goal, search->planner->goal) ? SWITCH_COST : 0);
    goal.is_optional = penalty_ticks < 0;
    if (total < search->best_total &&
        (!goal.is_optional || (total < 0 && !is_abandoned(search->planner, goal)))) {
        search->best = goal;
        search->best_total = total;
    }
}

bool goal_search_borders_the_dark(const Belief *belief, Point tile) {
    const int tiles = belief->world->grid.view == VIEW_TOP ? 1 : OFF_SCREEN_TILES;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        if (belief_is_dark(belief, point_step(tile, way, tiles))) {
            return true;
        }
    }
    return false;
}

// It explores towards the key's carrier if that is in view, or else along any bearing that it has.
static int explore_penalty(const GoalSearch *search, Point tile) {
    if (search->is_curious) {
        return 0;
    }
    const Point lead = search->planner->has_bearing ? search->planner->bearing_tile : tile;
    const Point aim = search->carrier != NULL ? body_tile(&search->carrier->body) : lead;
    return EXPLORE_PENALTY + BEAT_TICKS * point_walking_distance(tile, aim);
}

// When the light is nearly gone, either exit will do.
static int exit_penalty(const GoalSearch *search, Point tile) {
    const Belief *belief = search->situation.belief;
    const World *world = search->situation.world;
    if (belief->company.follows) {
        return OTHER_EXIT_PENALTY;
    }
    const bool is_chosen =
        !world->floor.info.has_fork || (belief->sees_exit && point_equals(tile, belief->exit_tile));
    const bool is_pressed = torch_is_out(world) && !belief->habits.keeps_to_path;
    return search->exit_penalty + (is_chosen || is_pressed ? 0 : OTHER_EXIT_PENALTY);
}

static bool is_dead_end(const Belief *belief, Point tile) {
    int walls = 0;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        walls += grid_is(&belief->world->grid, point_step(tile, way, 1), OBSTACLES) ? 1 : 0;
    }
    return walls == DIRECTION_COUNT - 1 && tile_is_safe(&belief->world->grid, tile) &&
           !goal_search_borders_the_dark(belief, tile);
}

static void consider_waiting(GoalSearch *search, Point tile, int cost_ticks) {
    const Goal wait = {.kind = GOAL_WAIT, .tile = tile};
    const World *world = search->situation.world;
    if (search->is_camping && is_dead_end(search->situation.belief, tile)) {
        const Point aim = search->carrier != NULL ? body_tile(&search->carrier->body) : tile;
        consider(search, wait, cost_ticks, 2 * BEAT_TICKS * point_walking_distance(tile, aim));
    }
    if (search->lava_row < world->grid.height && tile_is_safe(&world->grid, tile)) {
        consider(search, wait, cost_ticks, HIGH_GROUND_PENALTY);
    }
}

static bool needs_loot(const Belief *belief, LootKind loot) {
    return loot == LOOT_KEY || (loot == LOOT_COIN && belief->pending_goal == LEVEL_GOAL_COINS);
}

static void consider_tile(GoalSearch *search, Point tile, int cost_ticks) {
    const Belief *belief = search->situation.belief;
    const World *world = search->situation.world;
    const Cell cell = grid_cell(&world->grid, tile);
    const int loot_ticks = search->situation.appetite.loot_ticks[cell.loot];
    const Goal visit = {.kind = GOAL_VISIT, .tile = tile};
    if (cell.tile == TILE_EXIT && !exit_is_locked(world)) {
        consider(search, visit, cost_ticks, exit_penalty(search, tile));
        return;
    }
    if (needs_loot(belief, (LootKind)cell.loot)) {
        consider(search, visit, cost_ticks, 0);
    }
    if (cost_ticks > 0 && loot_ticks > 0) {
        consider(search, visit, cost_ticks, -loot_ticks);
    }
    if (cost_ticks > 0 && goal_search_borders_the_dark(belief, tile)) {
        consider(search, visit, cost_ticks, explore_penalty(search, tile));
    } else if (cost_ticks + PEEK_PENALTY < search->best_total &&
               belief_would_see_more(belief, tile)) {
        consider(search, visit, cost_ticks, PEEK_PENALTY + search->exit_penalty);
    }
    consider_waiting(search, tile, cost_ticks);
    if (!bit_set_has(search->candidate_tiles, tile_bit(tile))) {
        return;
    }
    for (int i = 0; i < search->candidates.count; i++) {
        const Candidate *candidate = &search->candidates.all[i];
        if (point_equals(candidate->goal.tile, tile)) {
            consider(search, candidate->goal, cost_ticks, candidate->penalty_ticks);
        }
    }
}

// The least penalty of any optional goal, and of any other goal, that the search might yet find.
static void find_least_penalties(const GoalSearch *search, int *optional, int *other) {
    const Situation *situation = &search->situation;
    const World *world = situation->world;
    const bool may_leave = world->floor.info.has_exit && !exit_is_locked(world);
    *optional = 0;
    *other = may_leave || search->is_curious || search->is_camping ? 0 : EXPLORE_PENALTY;
    for (LootKind loot = 0; loot < LOOT_KIND_COUNT; loot++) {
        if (situation->belief->loot_counts[loot] > 0) {
            *optional = int_min(*optional, -situation->appetite.loot_ticks[loot]);
            *other = needs_loot(situation->belief, loot) ? 0 : *other;
        }
    }
    for (int i = 0; i < search->candidates.count; i++) {
        const int penalty = search->candidates.all[i].penalty_ticks;
        int *least = penalty < 0 ? optional : other;
        *least = int_min(*least, penalty);
    }
}

static void run(GoalSearch *search, Route *route) {
    int optional = 0;
    int other = 0;
    find_least_penalties(search, &optional, &other);
    for (int i = 0; i < search->candidates.count; i++) {
        bit_set_add(search->candidate_tiles, tile_bit(search->candidates.all[i].goal.tile));
    }
    Point tile;
    int cost_ticks = 0;
    while (route_next(route, &tile, &cost_ticks)) {
        const int least_total =
            cost_ticks - SWITCH_COST + (cost_ticks - SWITCH_COST + optional < 0 ? optional : other);
        if (cost_ticks > SEARCH_MARGIN && least_total >= search->best_total) {
            return;
        }
        if (tile.y < search->lava_row) {
            consider_tile(search, tile, cost_ticks);
        }
    }
}

static int highest_lava_row(const World *world, int ticks_ahead) {
    return int_min(hazards_lava_row(world, 0), hazards_lava_row(world, ticks_ahead));
}

static void add_dangers(GoalSearch *search, Route *route) {
    const World *world = search->situation.world;
    const Crowd *crowd = search->situation.crowd;
    for (int i = 0; i < crowd->monster_count; i++) {
        prey_add_costs(route, world, &crowd->monsters[i]);
    }
    const int covered_row = highest_lava_row(world, LAVA_SOON);
    search->lava_row = highest_lava_row(world, LAVA_LATER);
    for (Point tile = {0, search->lava_row}; tile.y < world->grid.height; tile.y++) {
        for (tile.x = 0; tile.x < world->grid.width; tile.x++) {
            route_add_cost(route, tile, tile.y >= covered_row ? LAVA_COST : LAVA_EDGE_COST);
        }
    }
}

// Back to where it saw prey that is now out of sight.
static void add_sightings(GoalSearch *search) {
    const Recall *recall = &search->planner->recall;
    const Habits *habits = &search->situation.belief->habits;
    const int penalty_ticks = search->exit_penalty - habits->explore_ticks;
    for (int i = 0; habits->explore_ticks > 0 && i < recall->sighting_count; i++) {
        candidates_add(&search->candidates,
                       (Goal){.kind = GOAL_VISIT, .tile = recall->sightings[i].tile},
                       penalty_ticks);
    }
}

Goal goal_search(const Planner *planner, Route *route, const World *world, const Crowd *crowd,
                 Point start_tile) {
    const Belief *belief = route->graph.belief;
    GoalSearch search = {.planner = planner,
                         .situation = {.belief = belief,
                                       .world = world,
                                       .crowd = crowd,
                                       .recall = &planner->recall,
                                       .appetite = appetite_of(belief, world)},
                         .lava_row = world->grid.height,
                         .best = {.kind = GOAL_IDLE, .tile = start_tile},
                         .best_total = INT_MAX};
    search.carrier = situation_carrier(&search.situation);
    search.is_camping = situation_is_camping(&search.situation);
    search.exit_penalty = exit_is_locked(world) ? 0 : search.situation.appetite.explore_ticks;
    search.is_curious = search.exit_penalty > 0;
    candidates_gather(&search.candidates, &search.situation);
    if (search.is_curious && world->grid.view == VIEW_TOP) {
        add_sightings(&search);
    }
    route_start(route, start_tile);
    if (!habits_rush(&belief->habits)) {
        add_dangers(&search, route);
    }
    run(&search, route);
    route_aim(route, search.best.tile);
    return search.best;
}
