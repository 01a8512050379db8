#include "underheel/bot/tactics.h"

#include <limits.h>

enum {
    ABOUT_TURN_COST_TICKS = 3,
    LONGEST_PAUSE_BEATS = 3,
    STEER_TILES = 4,
    QUARRY_TILES = 5,
};

typedef struct {
    const Rehearsal *rehearsal;
    const World *world;
    Motion best;
    int best_cost_ticks;
} Contest;

static bool turns_about(const World *world, Move move) {
    const Direction back = direction_opposite(hero_body(own_hero(world))->facing);
    return (move.buttons & command_towards(back)) != 0 ||
           move.across * direction_offset(back, 1).x > 0;
}

static Judgement enter(Contest *contest, Plan plan) {
    const Judgement judgement =
        rehearsal_judge(contest->rehearsal, &plan, contest->best_cost_ticks);
    const int cost_ticks =
        judgement.cost_ticks +
        (turns_about(contest->world, plan.motion.move) ? ABOUT_TURN_COST_TICKS : 0);
    if (cost_ticks < contest->best_cost_ticks) {
        contest->best = plan.motion;
        contest->best.move.jumps |= contest->rehearsal->keeps_hop_armed ? 1U : 0U;
        contest->best_cost_ticks = cost_ticks;
    }
    return judgement;
}

static bool is_risky(Judgement judgement) {
    return judgement.is_harmful || judgement.dodges;
}

static Plan plan_of(const Contest *contest, Move move, Habit habit) {
    const World *world = contest->world;
    return (Plan){.motion = motion_start(move, &own_hero(world)->runner, &world->grid),
                  .habit = habit};
}

// Tries a move and then the route. If that hurts, the move and then keeping out of the way.
static void enter_move(Contest *contest, Move move) {
    const bool is_wait = move.buttons == 0 && move.jumps == 0 && move.across == 0;
    if (is_risky(enter(contest, plan_of(contest, move, HABIT_FOLLOW)))) {
        enter(contest, plan_of(contest, move, is_wait ? HABIT_STAY : HABIT_FLEE));
    }
}

static void enter_waits(Contest *contest) {
    Plan plan = plan_of(contest, (Move){0}, HABIT_FOLLOW);
    enter_move(contest, (Move){0});
    for (plan.pause_beats = 1; plan.pause_beats <= LONGEST_PAUSE_BEATS; plan.pause_beats++) {
        enter(contest, plan);
    }
}

static void enter_top_down(Contest *contest) {
    const World *world = contest->world;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        if (!grid_is(&world->grid, point_step(hero_tile(own_hero(world)), way, 1), TILE_IS_SOLID)) {
            enter_move(contest, move_step(VIEW_TOP, way));
        }
    }
}

static void enter_on_ground(Contest *contest) {
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        enter_move(contest, way == DIRECTION_UP ? (Move){.jumps = 1} : move_step(VIEW_SIDE, way));
    }
    for (int i = 0; i < move_leaps.count; i++) {
        enter(contest, plan_of(contest, move_leaps.all[i], HABIT_FOLLOW));
        enter(contest, plan_of(contest, move_mirrored(move_leaps.all[i]), HABIT_FOLLOW));
    }
}

static void enter_in_air(Contest *contest) {
    for (int across = -STEER_TILES; across <= STEER_TILES; across++) {
        enter_move(contest, (Move){.across = (int8_t)across});
        if (own_hero(contest->world)->runner.air_jumps_used <=
            hero_perks(own_hero(contest->world)).extra_jumps) {
            enter_move(contest, (Move){.across = (int8_t)across, .jumps = 1});
        }
    }
}

static void enter_item(Contest *contest, Move usual_move) {
    const World *world = contest->world;
    if (own_hero(world)->item == GEAR_NONE || own_hero(world)->recharge_ticks > 0) {
        return;
    }
    usual_move.buttons |= BUTTON_USE;
    enter_move(contest, usual_move);
    enter_move(contest, (Move){.buttons = BUTTON_USE});
    const Direction back = direction_opposite(hero_body(own_hero(world))->facing);
    Plan turn = plan_of(contest, move_step(world->grid.view, back), HABIT_STAY);
    turn.then_uses = true;
    enter(contest, turn);
}

static bool prey_is_near(const Rehearsal *rehearsal, const World *world) {
    return rehearsal->errand.kind == ERRAND_HUNT &&
           point_distance(rehearsal->errand.tile, hero_tile(own_hero(world))) <= QUARRY_TILES;
}

static void enter_rivals(Contest *contest, Move usual_move, bool may_wait) {
    const World *world = contest->world;
    if (world->grid.view == VIEW_SIDE && !move_has_footing(&own_hero(world)->runner)) {
        enter_in_air(contest);
        return;
    }
    if (may_wait) {
        enter_waits(contest);
    }
    if (world->grid.view == VIEW_TOP) {
        enter_top_down(contest);
    } else {
        enter_on_ground(contest);
    }
    enter_item(contest, usual_move);
}

Motion tactics_choose(const Rehearsal *rehearsal, const Motion *under_way) {
    const World *world = rehearsal->sandbox->belief->world;
    Contest contest = {.rehearsal = rehearsal, .world = world, .best_cost_ticks = INT_MAX};
    Plan usual = under_way != NULL
                     ? (Plan){.motion = *under_way}
                     : plan_of(&contest, rehearsal_next_move(rehearsal), HABIT_FOLLOW);
    const Judgement judgement = enter(&contest, usual);
    const bool misses_prey = prey_is_near(rehearsal, world) && judgement.cost_ticks >= 0;
    if (judgement.is_harmful && under_way != NULL) {
        usual.habit = HABIT_STAY;
        enter(&contest, usual);
    }
    // With no danger to let pass, a wait would only put off the same move.
    if (is_risky(judgement) || judgement.goes_astray || misses_prey) {
        enter_rivals(&contest, usual.motion.move, is_risky(judgement) || misses_prey);
    }
    return contest.best;
}
