#include "skill/choice.h"

#include <limits.h>

#include "underheel/bot/prey.h"
#include "underheel/bot/stakes.h"
#include "underheel/game/surroundings/doors.h"
#include "underheel/game/surroundings/fixtures.h"

enum {
    STEER_TILES = 4,
    PREY_NEAR_TILES = 5,
    PAUSE_TICKS = 2 * BEAT_TICKS,
    // A danger further off than this can wait for the next thought.
    URGENT_TICKS = 3 * BEAT_TICKS,
};

typedef struct {
    const Rehearsal *rehearsal;
    const World *world;
    const Controls *controls;
    int64_t tick;
    Intent best_intent;
    Outcome best;
    Outcome last;
    bool is_thorough;
    bool is_settled; // The best is good enough, so nothing else is tried.
} IntentComparison;

// True if it is risky.
static bool try_intent(IntentComparison *comparison, Intent intent) {
    Outcome *last = &comparison->last;
    if (comparison->is_settled) {
        return false;
    }
    rehearsal_play(comparison->rehearsal, &intent, comparison->best.cost_ticks, last);
    if (last->cost_ticks < comparison->best.cost_ticks) {
        comparison->best_intent = intent;
        comparison->best = *last;
        comparison->is_settled = !last->is_risky && last->strikes_prey;
    }
    return last->is_risky;
}

// Tries it and then the route. If that hurts, and nothing is yet safe, it and then keeping away.
static void try_or_escape(IntentComparison *comparison, Intent intent, Policy escape) {
    if (try_intent(comparison, intent) && comparison->best.is_risky) {
        intent.policy = escape;
        try_intent(comparison, intent);
    }
}

static void settle_if_safe(IntentComparison *comparison) {
    comparison->is_settled |=
        !comparison->is_thorough && !comparison->best.is_risky && !comparison->best.goes_astray;
}

static Intent with_key(Intent intent, Action action, int64_t tick) {
    if (intent.opening_count < INTENT_MAX_OPENING_KEYS) {
        intent.opening[intent.opening_count++] = (KeyPress){.action = action, .tick = tick};
    }
    return intent;
}

static Intent intent_of_move(const IntentComparison *comparison, Move move) {
    const World *world = comparison->world;
    return (Intent){.has_motion = true,
                    .motion = motion_start(move, &own_hero(world)->runner, &world->grid)};
}

// Top-down view: about turn at once, or any other way from the next centre.
static Intent intent_of_way(const IntentComparison *comparison, Direction way) {
    const Body *body = hero_body(own_hero(comparison->world));
    const Controls *controls = comparison->controls;
    const bool is_back = way == direction_opposite(body->facing);
    const bool is_along = is_back || way == body->facing;
    const bool keeps_turn = controls->turn != 0 && controls->turn != command_towards(body->facing);
    const int units = is_back ? 0 : body_units_to_centre(body) % TILE_UNITS;
    Intent intent = {.coast_until_tick = comparison->tick + units / RUN_SPEED + 1};
    if (is_along && keeps_turn) {
        intent = with_key(intent, ACTION_STOP, comparison->tick);
    } else if ((controls->turn != 0 ? controls->turn : controls->run) == command_towards(way)) {
        return intent;
    }
    const bool must_wait = !is_along && controls->run == 0;
    return with_key(intent, action_towards(way),
                    comparison->tick + (must_wait ? units / RUN_SPEED : 0));
}

static void try_waits(IntentComparison *comparison) {
    if (try_intent(comparison, (Intent){.wait_until_tick = comparison->tick + PAUSE_TICKS})) {
        try_intent(comparison, (Intent){.policy = POLICY_STAY});
    }
}

static void try_ways(IntentComparison *comparison) {
    const Body *body = hero_body(own_hero(comparison->world));
    const Point ahead =
        tile_under(point_step(body->at, body->facing, body_units_to_centre(body) % TILE_UNITS));
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        if (!grid_is(&comparison->world->grid, point_step(ahead, way, 1), TILE_IS_SOLID)) {
            try_or_escape(comparison, intent_of_way(comparison, way), POLICY_FLEE);
        }
    }
}

// So that the danger comes in the middle of the time for which the hop is armed.
static void try_hop(IntentComparison *comparison, Intent intent, int64_t harm_tick) {
    try_or_escape(comparison, with_key(intent, ACTION_JUMP, harm_tick - HOP_ARMED_TICKS / 2),
                  POLICY_FLEE);
}

static void try_on_ground(IntentComparison *comparison) {
    const World *world = comparison->world;
    const Point below = point_step(hero_tile(own_hero(world)), DIRECTION_DOWN, 1);
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        if (way == DIRECTION_DOWN && grid_is(&world->grid, below, TILE_IS_SOLID)) {
            continue;
        }
        const Move move = way == DIRECTION_UP ? (Move){.jumps = 1} : move_step(VIEW_SIDE, way);
        try_or_escape(comparison, intent_of_move(comparison, move), POLICY_FLEE);
    }
    for (int i = 0; i < move_leaps.count; i++) {
        settle_if_safe(comparison);
        try_intent(comparison, intent_of_move(comparison, move_leaps.all[i]));
        try_intent(comparison, intent_of_move(comparison, move_mirrored(move_leaps.all[i])));
    }
}

static bool can_jump(const Hero *hero) {
    return hero->runner.air_jumps_used <= hero_perks(hero).extra_jumps;
}

static void try_in_air(IntentComparison *comparison) {
    for (int jumps = 0; jumps <= can_jump(own_hero(comparison->world)); jumps++) {
        for (int across = -STEER_TILES; across <= STEER_TILES; across += 1 + jumps) {
            try_intent(comparison, intent_of_move(comparison, (Move){.across = (int8_t)across,
                                                                     .jumps = (uint8_t)jumps}));
        }
        settle_if_safe(comparison);
    }
}

// At the column where the prey will be by then, and at the next one that it would cross.
static void try_stomp(IntentComparison *comparison, const Monster *prey, Move move, int ticks) {
    const World *world = comparison->world;
    const int across =
        prey_column_after(prey, ticks) - move_foothold(&own_hero(world)->runner, &world->grid).x;
    for (int i = 0; i < 2; i++) {
        move.across = (int8_t)(across - i * direction_offset(prey->body.facing, 1).x);
        if (abs(move.across) * RUN_TICKS_PER_TILE <= ticks + RUN_TICKS_PER_TILE) {
            try_intent(comparison, intent_of_move(comparison, move));
        }
    }
}

static void try_stomps(IntentComparison *comparison, const Monster *prey) {
    const Hero *hero = own_hero(comparison->world);
    if (move_has_footing(&hero->runner)) {
        try_stomp(comparison, prey, (Move){.jumps = MOVE_SINGLE_JUMP}, STOMP_TICKS);
        try_stomp(comparison, prey, (Move){.jumps = MOVE_HIGH_JUMP}, HIGH_STOMP_TICKS);
    } else {
        try_stomp(comparison, prey, (Move){0}, STOMP_TICKS / 2);
        if (can_jump(hero)) {
            try_stomp(comparison, prey, (Move){.jumps = MOVE_SINGLE_JUMP}, HIGH_STOMP_TICKS);
        }
    }
}

static void try_tools(IntentComparison *comparison, const Intent *usual) {
    const World *world = comparison->world;
    const Hero *hero = own_hero(world);
    const int64_t tick = comparison->tick;
    const Intent stay = {.policy = POLICY_STAY};
    Point door;
    if (doors_in_reach(world, hero, &door) && fixtures_in_reach(world, hero) < 0) {
        try_or_escape(comparison, with_key(*usual, ACTION_ACT, tick), POLICY_STAY);
    }
    if (hero->item == GEAR_NONE || hero->recharge_ticks > 0) {
        return;
    }
    try_or_escape(comparison, with_key(*usual, ACTION_USE, tick), POLICY_FLEE);
    try_intent(comparison, with_key(stay, ACTION_USE, tick));
    Intent turn = with_key(stay, action_towards(direction_opposite(hero_body(hero)->facing)), tick);
    turn.coast_until_tick = tick + 1;
    turn = with_key(turn, ACTION_USE, tick + 1 + comparison->rehearsal->style->habits.margin_ticks);
    try_intent(comparison, turn);
}

// NULL unless it is near enough to strike soon.
static const Monster *near_prey(const IntentComparison *comparison) {
    const Goal *goal = comparison->rehearsal->goal;
    const bool is_near =
        goal->kind == GOAL_HUNT &&
        point_distance(goal->tile, hero_tile(own_hero(comparison->world))) <= PREY_NEAR_TILES;
    return is_near ? prey_find(comparison->world, goal) : NULL;
}

static void seek_opening(IntentComparison *comparison, const Intent *usual, const Monster *prey,
                         bool has_tools) {
    const bool is_needed = !comparison->rehearsal->goal->is_optional;
    if (comparison->world->grid.view == VIEW_SIDE) {
        try_stomps(comparison, prey);
    } else if (is_needed) {
        try_waits(comparison);
        try_ways(comparison);
    }
    if (has_tools &&
        (is_needed || comparison->rehearsal->style->habits.fighting == FIGHTING_THROWS)) {
        try_tools(comparison, usual);
    }
}

static void seek_safety(IntentComparison *comparison, const Intent *usual, const Outcome *trouble,
                        bool has_tools) {
    const World *world = comparison->world;
    if (world->grid.view == VIEW_SIDE && !move_has_footing(&own_hero(world)->runner)) {
        try_in_air(comparison);
        return;
    }
    // With no danger to let pass, a wait would only put off the same move.
    if (trouble->is_risky) {
        try_waits(comparison);
    }
    if (world->grid.view == VIEW_SIDE) {
        try_on_ground(comparison);
    } else {
        try_ways(comparison);
        if (trouble->is_risky) {
            try_hop(comparison, *usual, trouble->harm_tick);
        }
        if (comparison->best.is_risky && comparison->best.harm_tick != trouble->harm_tick) {
            try_hop(comparison, comparison->best_intent, comparison->best.harm_tick);
        }
    }
    settle_if_safe(comparison);
    if (has_tools && trouble->is_risky) {
        try_tools(comparison, usual);
    }
}

// A brief look is no measure for a whole one, so the usual way is played out in full first.
static void seek_gain(IntentComparison *comparison, const Intent *usual) {
    const bool may_use = stakes_favour_item(comparison->world);
    const bool may_slam = stakes_favour_slam(comparison->world);
    if ((may_use || may_slam) && comparison->world->monster_count == 0) {
        rehearsal_play(comparison->rehearsal, usual, INT_MAX, &comparison->best);
    }
    if (may_use) {
        try_intent(comparison, with_key(*usual, ACTION_USE, comparison->tick));
    }
    if (may_slam) {
        try_intent(comparison, with_key(*usual, ACTION_ACT, comparison->tick));
    }
}

static bool is_a_plan(const Intent *intent, int64_t tick) {
    return intent->opening_count > 0 || intent->wait_until_tick > tick;
}

static bool can_put_off(const IntentComparison *comparison) {
    const Outcome *usual = &comparison->best;
    if (outcome_has_key_due(usual)) {
        return false;
    }
    return usual->is_risky ? usual->harm_tick - comparison->tick > URGENT_TICKS &&
                                 comparison->world->grid.view == VIEW_TOP
                           : !comparison->is_thorough;
}

Outcome choice_make(const Rehearsal *rehearsal, const Intent *under_way, Initiative initiative) {
    const Imagined *start = forecast_case(rehearsal->forecast, 0);
    IntentComparison comparison = {.rehearsal = rehearsal,
                                   .world = start->world,
                                   .controls = &start->keyboard.controls,
                                   .tick = start->world->floor.tick,
                                   .is_thorough = initiative.is_thorough};
    const Intent usual = {.has_motion = under_way->has_motion,
                          .motion = under_way->motion,
                          .follow_through_tick = under_way->follow_through_tick};
    comparison.best_intent = usual;
    rehearsal_check(rehearsal, &usual, &comparison.best);
    if (style_is_heedless(rehearsal->style, start->world->grid.view)) {
        return comparison.best;
    }
    const Outcome trouble = comparison.best;
    const bool must_act = (trouble.is_risky || trouble.goes_astray) && !can_put_off(&comparison);
    if (must_act && is_a_plan(under_way, comparison.tick)) {
        try_intent(&comparison, *under_way);
        comparison.is_settled |=
            trouble.is_risky && !comparison.best.is_risky && !initiative.is_thorough;
    }
    const Monster *prey = near_prey(&comparison);
    if (prey != NULL && initiative.seeks_opening && (trouble.is_risky || !trouble.strikes_prey)) {
        seek_opening(&comparison, &usual, prey, initiative.has_tools);
    }
    if (must_act) {
        seek_safety(&comparison, &usual, &trouble, initiative.has_tools);
    } else if (initiative.seeks_gain) {
        seek_gain(&comparison, &usual);
    }
    return comparison.best;
}
