#include "bot/lookahead.h"

#include <limits.h>

#include "underheel/bot/prey.h"
#include "underheel/bot/stakes.h"

// All in ticks.
enum {
    HORIZON = 4 * BEAT_TICKS,
    FUSE_HORIZON = 12 * BEAT_TICKS,
    LOST_COST = 60,
    PREY_WORTH = 120,
    JUMP_COST = 3,
};

// A spent hop leaves the hero exposed: this many are as bad as a hit.
enum { DODGES_PER_HARM = 25 };

typedef struct {
    const Lookahead *lookahead;
    const World *world;
    int ticks;
    int progress_ticks; // The best estimate so far of when the goal will be done.
    bool has_arrived;
    bool comes_close; // To anything that a surprise could turn into a hit.
    Evaluation evaluation;
} Rollout;

Move lookahead_next_move(const Lookahead *lookahead) {
    return policy_next_move(POLICY_FOLLOW, sandbox_load_guess(lookahead->sandbox, GUESS_AS_SEEN),
                            lookahead->route, &lookahead->goal);
}

static bool is_dodging(const World *world) {
    return own_hero(world)->runner.aloft_ticks > 0;
}

static int event_cost(const Rollout *rollout, const Event *event) {
    switch (event->kind) {
    case EVENT_HURT:
    case EVENT_BLOCKED:
    case EVENT_ROBBED:
        // Later harm leaves more time to think of something.
        return rollout->lookahead->harm_ticks * 2 * HORIZON / (2 * HORIZON + rollout->ticks);
    case EVENT_JUMPED:
        return is_dodging(rollout->world) ? rollout->lookahead->harm_ticks / DODGES_PER_HARM
                                          : JUMP_COST;
    default:
        return stakes_of_event(&rollout->lookahead->sandbox->belief->habits, rollout->world,
                               &rollout->lookahead->goal, event);
    }
}

static int ticks_left(const Rollout *rollout) {
    const World *world = rollout->world;
    const Lookahead *lookahead = rollout->lookahead;
    const int ticks =
        route_ticks_left(lookahead->route, move_foothold(&own_hero(world)->runner, &world->grid));
    return ticks == ROUTE_UNKNOWN || !move_has_footing(&own_hero(world)->runner)
               ? lookahead->goal.ticks + LOST_COST
               : ticks;
}

static void play_tick(Rollout *rollout, Command command) {
    const World *world = rollout->world;
    const Goal *goal = &rollout->lookahead->goal;
    Events events;
    const int torch_ticks = world->floor.torch_ticks;
    sandbox_step(rollout->lookahead->sandbox, command, &events);
    rollout->evaluation.cost_ticks += stakes_of_place(world, torch_ticks);
    rollout->ticks++;
    if (!rollout->comes_close && rollout->ticks % 2 == 1) {
        rollout->comes_close = sandbox_has_close_call(world);
    }
    for (int i = 0; i < events.count; i++) {
        const EventKind kind = events.all[i].kind;
        rollout->evaluation.cost_ticks += event_cost(rollout, &events.all[i]);
        rollout->evaluation.is_harmful |= kind == EVENT_HURT || kind == EVENT_BLOCKED;
        rollout->evaluation.dodges |= kind == EVENT_JUMPED && is_dodging(world);
    }
    const bool acts = (command & BUTTON_ACT) != 0;
    if (!rollout->has_arrived && point_equals(hero_tile(own_hero(world)), goal->tile) &&
        (goal->kind != GOAL_ACT || acts) &&
        runner_is_in_tile(&own_hero(world)->runner, &world->grid)) {
        rollout->has_arrived = true;
        rollout->progress_ticks = rollout->ticks;
    }
}

static int prey_hits(const Rollout *rollout) {
    const Monster *prey = prey_find(rollout->world, &rollout->lookahead->goal);
    return prey != NULL ? prey->hits : 0;
}

static bool is_finished(const Rollout *rollout) {
    return rollout->evaluation.is_harmful || rollout->world->run.status != STATUS_PLAYING;
}

static void play_motion(Rollout *rollout, Motion motion) {
    const Runner *runner = &own_hero(rollout->world)->runner;
    const Grid *grid = &rollout->world->grid;
    const int hits = prey_hits(rollout);
    do {
        play_tick(rollout, motion_advance(&motion, runner, grid));
    } while (!is_finished(rollout) &&
             (own_hero(rollout->world)->grappling || !motion_is_over(&motion, runner, grid)));
    if (!rollout->evaluation.is_harmful) {
        rollout->progress_ticks =
            rollout->has_arrived ? rollout->progress_ticks : rollout->ticks + ticks_left(rollout);
        rollout->evaluation.cost_ticks +=
            motion.ticks >= MOVE_MAX_TICKS ? LOST_COST + MOVE_MAX_TICKS : 0;
    }
    if (prey_hits(rollout) < hits) {
        rollout->evaluation.cost_ticks -= int_max(PREY_WORTH - rollout->ticks, 0);
    }
}

// `count` moves have followed the plan's first.
static Move later_move(const Rollout *rollout, const Plan *plan, int count) {
    if (count == 0 && plan->then_uses) {
        return (Move){.buttons = BUTTON_USE};
    }
    if (count < plan->pause_beats) {
        return (Move){0};
    }
    const Policy policy =
        plan->policy == POLICY_FOLLOW && rollout->has_arrived ? POLICY_CHASE : plan->policy;
    return policy_next_move(policy, rollout->world, rollout->lookahead->route,
                            &rollout->lookahead->goal);
}

// It looks further ahead when it drops a bomb, so as to see the blast.
static int horizon_ticks(const Plan *plan, GearKind item) {
    const bool uses_item = plan->then_uses || (plan->motion.move.buttons & BUTTON_USE) != 0;
    return uses_item && gear_base_of(item) == GEAR_BOMB ? FUSE_HORIZON : HORIZON;
}

// Unless it hunts or uses a tool, a plan that has fallen behind is unlikely to make that up.
static bool is_beaten(const Rollout *rollout, const Plan *plan, int to_beat) {
    const bool may_gain = rollout->lookahead->goal.kind == GOAL_HUNT || plan->then_uses ||
                          (plan->motion.move.buttons & (BUTTON_USE | BUTTON_ACT)) != 0;
    return !may_gain && rollout->evaluation.cost_ticks + rollout->progress_ticks >= to_beat;
}

static Rollout play_rollout(const Lookahead *lookahead, const Plan *plan, Guess guess,
                            int to_beat) {
    const Goal *goal = &lookahead->goal;
    Rollout rollout = {.lookahead = lookahead,
                       .world = sandbox_load_guess(lookahead->sandbox, guess),
                       .progress_ticks = goal->ticks};
    const World *world = rollout.world;
    const int horizon = horizon_ticks(plan, own_hero(world)->item);
    rollout.has_arrived =
        goal->kind == GOAL_HUNT && point_equals(hero_tile(own_hero(world)), goal->tile);
    play_motion(&rollout, plan->motion);
    rollout.evaluation.goes_astray = rollout.ticks + plan->motion.ticks >= MOVE_MAX_TICKS ||
                                     (plan->motion.ticks == 0 && !plan->motion.move.is_timed &&
                                      !rollout.has_arrived && ticks_left(&rollout) >= goal->ticks);
    for (int count = 0;
         rollout.ticks < horizon && !is_finished(&rollout) && !is_beaten(&rollout, plan, to_beat);
         count++) {
        const Move move = later_move(&rollout, plan, count);
        play_motion(&rollout, motion_start(move, &own_hero(world)->runner, &world->grid));
    }
    rollout.evaluation.goes_astray |= world->run.status == STATUS_WON && !rollout.has_arrived;
    rollout.evaluation.cost_ticks += rollout.progress_ticks;
    return rollout;
}

Evaluation lookahead_evaluate(const Lookahead *lookahead, const Plan *plan, int to_beat) {
    const Rollout as_seen = play_rollout(lookahead, plan, GUESS_AS_SEEN, to_beat);
    Evaluation mean = as_seen.evaluation;
    // At best a surprise spares it the harm.
    const int hoped_ticks =
        mean.is_harmful ? int_min(lookahead->goal.ticks, mean.cost_ticks) : mean.cost_ticks;
    if (as_seen.comes_close && (mean.cost_ticks + hoped_ticks) / 2 < to_beat) {
        const Evaluation surprised =
            play_rollout(lookahead, plan, GUESS_SURPRISE, INT_MAX).evaluation;
        mean.cost_ticks = (mean.cost_ticks + surprised.cost_ticks) / 2;
        mean.is_harmful |= surprised.is_harmful;
        mean.dodges |= surprised.dodges;
    }
    return mean;
}
