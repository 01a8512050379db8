#include "underheel/bot/tactics.h"

#include <limits.h>

enum {
    // A plan that takes no more than this over the route's time needs no rival.
    SLACK_TICKS = 10,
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
    bool best_is_harmful;
} Contest;

static bool turns_about(const World *world, Move move) {
    const Direction back = direction_opposite(hero_body(world)->facing);
    return (move.buttons & command_towards(back)) != 0 ||
           move.across * direction_offset(back, 1).x > 0;
}

// True if the plan is harmful.
static bool enter(Contest *contest, Plan plan) {
    const Outcome outcome = rehearsal_judge(contest->rehearsal, &plan, contest->best_cost_ticks);
    const int cost_ticks =
        outcome.cost_ticks +
        (turns_about(contest->world, plan.motion.move) ? ABOUT_TURN_COST_TICKS : 0);
    if (cost_ticks < contest->best_cost_ticks) {
        contest->best = plan.motion;
        contest->best.move.jumps |= plan.hops ? 1U : 0U;
        contest->best_cost_ticks = cost_ticks;
        contest->best_is_harmful = outcome.is_harmful;
    }
    return outcome.is_harmful;
}

static bool enter_with_hop(Contest *contest, Plan plan) {
    if (!enter(contest, plan)) {
        return false;
    }
    plan.hops = true;
    return contest->world->grid.view == VIEW_SIDE || enter(contest, plan);
}

static Plan plan_of(const Contest *contest, Move move, Habit habit) {
    const World *world = contest->world;
    return (Plan){.motion = motion_start(move, &world->hero.runner, &world->grid), .habit = habit};
}

// Tries a move and then the route. If that hurts, the move and then keeping out of the way.
static void enter_move(Contest *contest, Move move) {
    const bool is_wait = move.buttons == 0 && move.jumps == 0 && move.across == 0;
    if (enter_with_hop(contest, plan_of(contest, move, HABIT_FOLLOW))) {
        enter_with_hop(contest, plan_of(contest, move, is_wait ? HABIT_STAY : HABIT_FLEE));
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
        if (!grid_is(&world->grid, point_step(hero_tile(world), way, 1), TILE_IS_SOLID)) {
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
        if (contest->world->hero.runner.air_jumps_used <= hero_gait(contest->world).extra_jumps) {
            enter_move(contest, (Move){.across = (int8_t)across, .jumps = 1});
        }
    }
}

static void enter_item(Contest *contest, Move move) {
    const Hero *hero = &contest->world->hero;
    if (hero->item != GEAR_NONE && hero->recharge_ticks == 0) {
        move.buttons |= BUTTON_USE;
        enter_move(contest, move);
        enter_move(contest, (Move){.buttons = BUTTON_USE});
    }
}

static bool prey_is_near(const Rehearsal *rehearsal, const World *world) {
    return rehearsal->errand.kind == ERRAND_HUNT &&
           point_distance(rehearsal->errand.tile, hero_tile(world)) <= QUARRY_TILES;
}

static bool needs_no_rival(const Contest *contest, bool is_under_way) {
    const World *world = contest->world;
    const int route_ticks = route_ticks_left(contest->rehearsal->route,
                                             move_foothold(&world->hero.runner, &world->grid));
    if (contest->best_is_harmful) {
        return false;
    }
    if (prey_is_near(contest->rehearsal, world)) {
        return contest->best_cost_ticks < 0;
    }
    return is_under_way || contest->best_cost_ticks <= route_ticks + SLACK_TICKS;
}

Motion tactics_choose(const Rehearsal *rehearsal, const Motion *under_way) {
    const World *world = rehearsal->imagination->belief->world;
    Contest contest = {.rehearsal = rehearsal, .world = world, .best_cost_ticks = INT_MAX};
    const Plan first =
        under_way != NULL
            ? (Plan){.motion = *under_way}
            : plan_of(&contest, rehearsal_habit_move(rehearsal, world, HABIT_FOLLOW), HABIT_FOLLOW);
    const bool is_harmful = enter(&contest, first);
    if (needs_no_rival(&contest, under_way != NULL)) {
        return contest.best;
    }
    if (under_way != NULL && is_harmful) {
        enter(&contest, (Plan){.motion = *under_way, .habit = HABIT_STAY});
    }
    if (world->grid.view == VIEW_SIDE && !move_has_footing(&world->hero.runner)) {
        enter_in_air(&contest);
        return contest.best;
    }
    enter_waits(&contest);
    if (world->grid.view == VIEW_TOP) {
        enter_top_down(&contest);
    } else {
        enter_on_ground(&contest);
    }
    enter_item(&contest, first.motion.move);
    return contest.best;
}
