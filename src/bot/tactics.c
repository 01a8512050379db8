#include "bot/tactics.h"

#include <limits.h>

#include "underheel/bot/stakes.h"
#include "underheel/game/surroundings/doors.h"
#include "underheel/game/surroundings/fixtures.h"

enum {
    ABOUT_TURN_COST_TICKS = 3,
    LONGEST_PAUSE_BEATS = 3,
    STEER_TILES = 4,
    PREY_NEAR_TILES = 5,
};

typedef struct {
    const Lookahead *lookahead;
    const World *world;
    Motion best;
    int best_cost_ticks;
    bool is_best_harmful;
    bool is_usual_harmful;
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
        comparison->is_best_harmful = evaluation.is_harmful;
    }
    return evaluation;
}

static bool is_risky(Evaluation evaluation) {
    return evaluation.is_harmful || evaluation.dodges;
}

static Plan plan_of(const MotionComparison *comparison, Move move, Policy policy) {
    const World *world = comparison->world;
    return (Plan){.motion = motion_start(move, &own_hero(world)->runner, &world->grid),
                  .policy = policy};
}

// Tries a move and then the route. If that hurts, the move and then keeping out of the way.
static void try_move(MotionComparison *comparison, Move move) {
    const bool is_wait = move.buttons == 0 && move.jumps == 0 && move.across == 0;
    if (is_risky(try_plan(comparison, plan_of(comparison, move, POLICY_FOLLOW)))) {
        try_plan(comparison, plan_of(comparison, move, is_wait ? POLICY_STAY : POLICY_FLEE));
    }
}

static void try_waits(MotionComparison *comparison) {
    Plan plan = plan_of(comparison, (Move){0}, POLICY_FOLLOW);
    try_move(comparison, (Move){0});
    for (plan.pause_beats = 1; plan.pause_beats <= LONGEST_PAUSE_BEATS; plan.pause_beats++) {
        try_plan(comparison, plan);
    }
}

// Off the route, when all else hurts.
static void try_hops(MotionComparison *comparison) {
    const Hero *hero = own_hero(comparison->world);
    if (!comparison->is_best_harmful || !runner_hop_is_ready(&hero->runner, hero_perks(hero))) {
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
    if (comparison->is_usual_harmful) {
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

static void try_on_ground(MotionComparison *comparison) {
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        try_move(comparison, way == DIRECTION_UP ? (Move){.jumps = 1} : move_step(VIEW_SIDE, way));
    }
    for (int i = 0; i < move_leaps.count; i++) {
        try_plan(comparison, plan_of(comparison, move_leaps.all[i], POLICY_FOLLOW));
        try_plan(comparison, plan_of(comparison, move_mirrored(move_leaps.all[i]), POLICY_FOLLOW));
    }
}

static void try_in_air(MotionComparison *comparison) {
    for (int across = -STEER_TILES; across <= STEER_TILES; across++) {
        try_move(comparison, (Move){.across = (int8_t)across});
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

static bool prey_is_near(const Lookahead *lookahead, const World *world) {
    return lookahead->goal.kind == GOAL_HUNT &&
           point_distance(lookahead->goal.tile, hero_tile(own_hero(world))) <= PREY_NEAR_TILES;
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
    comparison.is_usual_harmful = evaluation.is_harmful;
    const bool misses_prey = prey_is_near(lookahead, world) && evaluation.cost_ticks >= 0;
    if (evaluation.is_harmful && under_way != NULL) {
        usual.policy = POLICY_STAY;
        try_plan(&comparison, usual);
    }
    // With no danger to let pass, a wait would only put off the same move.
    if (is_risky(evaluation) || evaluation.goes_astray || misses_prey) {
        try_alternatives(&comparison, usual.motion.move, is_risky(evaluation) || misses_prey);
    } else if (under_way == NULL) {
        try_tools_for_gain(&comparison, usual.motion.move);
    }
    return comparison.best;
}
