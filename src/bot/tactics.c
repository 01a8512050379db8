#include "bot/tactics.h"

#include <limits.h>

#include "underheel/bot/prey.h"
#include "underheel/bot/stakes.h"
#include "underheel/game/surroundings/doors.h"
#include "underheel/game/surroundings/fixtures.h"

enum {
    ABOUT_TURN_COST_TICKS = 3,
    LONGEST_PAUSE_BEATS = 3,
    STEER_TILES = 4,
    PREY_NEAR_TILES = 3,
    AIM_TILES = 2, // How far from its prey a leap may end, and yet be worth trying.
};

typedef struct {
    const Lookahead *lookahead;
    const World *world;
    Motion best;
    int best_cost_ticks;
    Evaluation best_evaluation;
    Evaluation usual_evaluation;
    const Monster *missed_prey; // It is near, and the usual move does not strike it. Or NULL.
} MotionComparison;

static bool turns_about(const World *world, Move move) {
    const Direction back = direction_opposite(hero_body(own_hero(world))->facing);
    return (move.buttons & command_towards(back)) != 0 ||
           move.across * direction_offset(back, 1).x > 0;
}

static Evaluation try_plan(MotionComparison *comparison, Plan plan) {
    const Evaluation evaluation =
        lookahead_evaluate(comparison->lookahead, &plan, comparison->best_cost_ticks);
    const int cost_ticks =
        evaluation.cost_ticks +
        (turns_about(comparison->world, plan.motion.move) ? ABOUT_TURN_COST_TICKS : 0);
    if (cost_ticks < comparison->best_cost_ticks) {
        comparison->best = plan.motion;
        comparison->best_cost_ticks = cost_ticks;
        comparison->best_evaluation = evaluation;
    }
    return evaluation;
}

static bool is_risky(Evaluation evaluation) {
    return evaluation.is_harmful || evaluation.dodges;
}

static bool is_sound(Evaluation evaluation) {
    return !is_risky(evaluation) && !evaluation.goes_astray;
}

static bool aims_at_prey(const MotionComparison *comparison, Move move) {
    const Monster *prey = comparison->missed_prey;
    const int column = hero_tile(own_hero(comparison->world)).x + move.across;
    const int ticks = move.jumps > MOVE_SINGLE_JUMP ? HIGH_STOMP_TICKS : STOMP_TICKS;
    return prey != NULL && abs(column - prey_column_after(prey, ticks)) <=
                               AIM_TILES + prey->body.half.x / TILE_UNITS;
}

static Plan plan_of(const MotionComparison *comparison, Move move, Policy policy) {
    const World *world = comparison->world;
    return (Plan){.motion = motion_start(move, &own_hero(world)->runner, &world->grid),
                  .policy = policy};
}

// Tries a move and then the route. If that hurts, and nothing is yet sound, the move and then
// keeping out of the way.
static void try_move(MotionComparison *comparison, Move move) {
    const bool is_wait = move.buttons == 0 && move.jumps == 0 && move.across == 0;
    if (is_risky(try_plan(comparison, plan_of(comparison, move, POLICY_FOLLOW))) &&
        !is_sound(comparison->best_evaluation)) {
        try_plan(comparison, plan_of(comparison, move, is_wait ? POLICY_STAY : POLICY_FLEE));
    }
}

static void try_waits(MotionComparison *comparison) {
    Plan plan = plan_of(comparison, (Move){0}, POLICY_FOLLOW);
    const int most_beats = is_sound(comparison->usual_evaluation) ? 1 : LONGEST_PAUSE_BEATS;
    try_move(comparison, (Move){0});
    for (plan.pause_beats = 1; plan.pause_beats <= most_beats; plan.pause_beats++) {
        try_plan(comparison, plan);
    }
}

// Off the route, when all else hurts.
static void try_hops(MotionComparison *comparison) {
    const Hero *hero = own_hero(comparison->world);
    if (!comparison->best_evaluation.is_harmful ||
        !runner_hop_is_ready(&hero->runner, hero_perks(hero))) {
        return;
    }
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        Move move = move_step(VIEW_TOP, way);
        move.jumps = MOVE_SINGLE_JUMP;
        if (!grid_is(&comparison->world->grid, point_step(hero_tile(hero), way, 1),
                     TILE_IS_SOLID)) {
            try_move(comparison, move);
        }
    }
}

static void try_door(MotionComparison *comparison, Move usual_move) {
    const World *world = comparison->world;
    Point door;
    if (doors_in_reach(world, own_hero(world), &door) &&
        fixtures_in_reach(world, own_hero(world)) < 0) {
        usual_move.buttons |= BUTTON_ACT;
        try_move(comparison, usual_move);
        try_plan(comparison, plan_of(comparison, (Move){.buttons = BUTTON_ACT}, POLICY_STAY));
    }
}

static void try_top_down(MotionComparison *comparison, Move usual_move) {
    const World *world = comparison->world;
    Move hop = usual_move;
    hop.jumps = MOVE_SINGLE_JUMP;
    if (comparison->usual_evaluation.is_harmful) {
        try_plan(comparison, plan_of(comparison, hop, POLICY_FOLLOW));
        try_door(comparison, usual_move);
    }
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        if (!grid_is(&world->grid, point_step(hero_tile(own_hero(world)), way, 1), TILE_IS_SOLID)) {
            try_move(comparison, move_step(VIEW_TOP, way));
        }
    }
    try_hops(comparison);
}

static void try_leap(MotionComparison *comparison, Move leap) {
    if (!is_sound(comparison->best_evaluation) || aims_at_prey(comparison, leap)) {
        try_plan(comparison, plan_of(comparison, leap, POLICY_FOLLOW));
    }
}

static void try_on_ground(MotionComparison *comparison) {
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        try_move(comparison, way == DIRECTION_UP ? (Move){.jumps = 1} : move_step(VIEW_SIDE, way));
    }
    for (int i = 0; i < move_leaps.count; i++) {
        try_leap(comparison, move_leaps.all[i]);
        try_leap(comparison, move_mirrored(move_leaps.all[i]));
    }
}

static void try_in_air(MotionComparison *comparison) {
    for (int across = -STEER_TILES; across <= STEER_TILES; across++) {
        const Move steer = {.across = (int8_t)across};
        if (is_sound(comparison->usual_evaluation) && !aims_at_prey(comparison, steer)) {
            continue;
        }
        try_move(comparison, steer);
        if (own_hero(comparison->world)->runner.air_jumps_used <=
            hero_perks(own_hero(comparison->world)).extra_jumps) {
            try_move(comparison, (Move){.across = (int8_t)across, .jumps = 1});
        }
    }
}

static void try_item(MotionComparison *comparison, Move usual_move) {
    const World *world = comparison->world;
    if (own_hero(world)->item == GEAR_NONE || own_hero(world)->recharge_ticks > 0) {
        return;
    }
    usual_move.buttons |= BUTTON_USE;
    try_move(comparison, usual_move);
    try_move(comparison, (Move){.buttons = BUTTON_USE});
    const Direction back = direction_opposite(hero_body(own_hero(world))->facing);
    Plan turn = plan_of(comparison, move_step(world->grid.view, back), POLICY_STAY);
    turn.then_uses = true;
    try_plan(comparison, turn);
}

static void try_tools_for_gain(MotionComparison *comparison, Move usual_move) {
    if (stakes_favour_item(comparison->world)) {
        try_item(comparison, usual_move);
    }
    if (stakes_favour_slam(comparison->world)) {
        try_door(comparison, usual_move);
    }
}

// NULL unless it is near enough to strike soon. In corridors the route will do for all but a
// carrier.
static const Monster *near_prey(const Lookahead *lookahead, const World *world) {
    const Goal *goal = &lookahead->goal;
    const Crowd *crowd = &lookahead->sandbox->crowds[GUESS_AS_SEEN];
    const bool is_near = goal->kind == GOAL_HUNT &&
                         (world->grid.view == VIEW_SIDE || !goal->is_optional) &&
                         point_distance(goal->tile, hero_tile(own_hero(world))) <= PREY_NEAR_TILES;
    for (int i = 0; is_near && i < crowd->monster_count; i++) {
        if (crowd->monsters[i].id == goal->prey_id) {
            return &crowd->monsters[i];
        }
    }
    return NULL;
}

static void try_alternatives(MotionComparison *comparison, Move usual_move, bool may_wait) {
    const World *world = comparison->world;
    if (world->grid.view == VIEW_SIDE && !move_has_footing(&own_hero(world)->runner)) {
        try_in_air(comparison);
        return;
    }
    if (may_wait) {
        try_waits(comparison);
    }
    if (world->grid.view == VIEW_TOP) {
        try_top_down(comparison, usual_move);
    } else {
        try_on_ground(comparison);
    }
    try_item(comparison, usual_move);
}

Motion tactics_choose(const Lookahead *lookahead, const Motion *under_way) {
    const World *world = lookahead->sandbox->belief->world;
    MotionComparison comparison = {
        .lookahead = lookahead, .world = world, .best_cost_ticks = INT_MAX};
    Plan usual = under_way != NULL
                     ? (Plan){.motion = *under_way}
                     : plan_of(&comparison, lookahead_next_move(lookahead), POLICY_FOLLOW);
    const Evaluation evaluation = try_plan(&comparison, usual);
    comparison.usual_evaluation = evaluation;
    comparison.missed_prey = evaluation.cost_ticks >= 0 ? near_prey(lookahead, world) : NULL;
    const bool misses_prey = comparison.missed_prey != NULL;
    if (evaluation.is_harmful && under_way != NULL) {
        usual.policy = POLICY_STAY;
        try_plan(&comparison, usual);
    }
    // With no danger to let pass, a wait would only put off the same move.
    if (!is_sound(evaluation) || misses_prey) {
        try_alternatives(&comparison, usual.motion.move, is_risky(evaluation) || misses_prey);
    } else if (under_way == NULL) {
        try_tools_for_gain(&comparison, usual.motion.move);
    }
    return comparison.best;
}
