#include "underheel/bot/rehearsal.h"

#include "underheel/bot/hunt.h"

// All in ticks.
enum {
    HORIZON = 5 * BEAT_TICKS,
    FUSE_HORIZON = 12 * BEAT_TICKS,
    LOST_COST = 60,
    STRIKE_WORTH = 16,
    PREY_WORTH = 120,
    STUN_WORTH = 24,
    JUMP_COST = 3,
    ITEM_COST = 20,
};

// A spent hop leaves the hero exposed: this many are as bad as a hit.
enum { DODGES_PER_HARM = 25 };

typedef struct {
    const Rehearsal *rehearsal;
    const World *world;
    int ticks;
    int progress_ticks; // The best estimate so far of when the errand will be done.
    bool has_arrived;
    Judgement judgement;
} Take;

Move rehearsal_next_move(const Rehearsal *rehearsal) {
    return habit_next_move(HABIT_FOLLOW, sandbox_stage(rehearsal->sandbox, 0), rehearsal->route,
                           &rehearsal->errand);
}

static bool is_dodging(const World *world) {
    return own_hero(world)->runner.aloft_ticks > 0;
}

static int event_cost(const Take *take, const Event *event) {
    switch (event->kind) {
    case EVENT_HURT:
    case EVENT_BLOCKED:
    case EVENT_ROBBED:
        // Later harm leaves more time to think of something.
        return take->rehearsal->harm_ticks * 2 * HORIZON / (2 * HORIZON + take->ticks);
    case EVENT_STRUCK:
        return -STRIKE_WORTH;
    case EVENT_STUNNED:
        return -STUN_WORTH;
    case EVENT_JUMPED:
        return is_dodging(take->world) ? take->rehearsal->harm_ticks / DODGES_PER_HARM : JUMP_COST;
    case EVENT_ITEM_USED:
    case EVENT_ITEM_FAILED:
        return ITEM_COST;
    default:
        return 0;
    }
}

static int ticks_left(const Take *take) {
    const World *world = take->world;
    const Rehearsal *rehearsal = take->rehearsal;
    const int ticks =
        route_ticks_left(rehearsal->route, move_foothold(&own_hero(world)->runner, &world->grid));
    return ticks == ROUTE_UNKNOWN || !move_has_footing(&own_hero(world)->runner)
               ? rehearsal->errand.ticks + LOST_COST
               : ticks;
}

static void play_tick(Take *take, Command command) {
    const World *world = take->world;
    const Errand *errand = &take->rehearsal->errand;
    Events events;
    sandbox_step(take->rehearsal->sandbox, command, &events);
    take->ticks++;
    for (int i = 0; i < events.count; i++) {
        const EventKind kind = events.all[i].kind;
        take->judgement.cost_ticks += event_cost(take, &events.all[i]);
        take->judgement.is_harmful |= kind == EVENT_HURT || kind == EVENT_BLOCKED;
        take->judgement.dodges |= kind == EVENT_JUMPED && is_dodging(world);
    }
    const bool acts = (command & BUTTON_ACT) != 0;
    if (!take->has_arrived && point_equals(hero_tile(own_hero(world)), errand->tile) &&
        (errand->kind != ERRAND_ACT || acts) &&
        runner_is_in_tile(&own_hero(world)->runner, &world->grid)) {
        take->has_arrived = true;
        take->progress_ticks = take->ticks;
    }
}

static int prey_hits(const Take *take) {
    const Monster *prey = hunt_find_prey(take->world, &take->rehearsal->errand);
    return prey != NULL ? prey->hits : 0;
}

static bool is_finished(const Take *take) {
    return take->judgement.is_harmful || take->world->run.status != STATUS_PLAYING;
}

static void play_motion(Take *take, Motion motion) {
    const Runner *runner = &own_hero(take->world)->runner;
    const Grid *grid = &take->world->grid;
    const int hits = prey_hits(take);
    motion.move.jumps |= take->rehearsal->keeps_hop_armed ? 1U : 0U;
    do {
        play_tick(take, motion_advance(&motion, runner, grid));
    } while (!is_finished(take) &&
             (own_hero(take->world)->grappling || !motion_is_over(&motion, runner, grid)));
    if (!take->judgement.is_harmful) {
        take->progress_ticks =
            take->has_arrived ? take->progress_ticks : take->ticks + ticks_left(take);
        take->judgement.cost_ticks +=
            motion.ticks >= MOVE_MAX_TICKS ? LOST_COST + MOVE_MAX_TICKS : 0;
    }
    if (prey_hits(take) < hits) {
        take->judgement.cost_ticks -= int_max(PREY_WORTH - take->ticks, 0);
    }
}

// `count` moves have followed the plan's first.
static Move later_move(const Take *take, const Plan *plan, int count) {
    if (count == 0 && plan->then_uses) {
        return (Move){.buttons = BUTTON_USE};
    }
    if (count < plan->pause_beats) {
        return (Move){0};
    }
    const Habit habit =
        plan->habit == HABIT_FOLLOW && take->has_arrived ? HABIT_CHASE : plan->habit;
    return habit_next_move(habit, take->world, take->rehearsal->route, &take->rehearsal->errand);
}

// It looks further ahead when it drops a bomb, so as to see the blast.
static int horizon_ticks(const Plan *plan, GearKind item) {
    const bool uses_item = plan->then_uses || (plan->motion.move.buttons & BUTTON_USE) != 0;
    return uses_item && item == GEAR_BOMB ? FUSE_HORIZON : HORIZON;
}

static Judgement play_take(const Rehearsal *rehearsal, const Plan *plan, int guess) {
    const Errand *errand = &rehearsal->errand;
    Take take = {.rehearsal = rehearsal,
                 .world = sandbox_stage(rehearsal->sandbox, guess),
                 .progress_ticks = errand->ticks};
    const World *world = take.world;
    const int horizon = horizon_ticks(plan, own_hero(world)->item);
    take.has_arrived =
        errand->kind == ERRAND_HUNT && point_equals(hero_tile(own_hero(world)), errand->tile);
    play_motion(&take, plan->motion);
    take.judgement.goes_astray =
        take.ticks + plan->motion.ticks >= MOVE_MAX_TICKS ||
        (plan->motion.ticks == 0 && !take.has_arrived && ticks_left(&take) >= errand->ticks);
    for (int count = 0; take.ticks < horizon && !is_finished(&take); count++) {
        const Move move = later_move(&take, plan, count);
        play_motion(&take, motion_start(move, &own_hero(world)->runner, &world->grid));
    }
    take.judgement.cost_ticks += take.progress_ticks;
    return take.judgement;
}

Judgement rehearsal_judge(const Rehearsal *rehearsal, const Plan *plan, int to_beat) {
    const int count = sandbox_guess_count(rehearsal->sandbox);
    Judgement mean = {0};
    int sum = 0;
    int least = rehearsal->errand.ticks;
    for (int guess = 0; guess < count && (guess == 0 || mean.cost_ticks < to_beat); guess++) {
        const Judgement judgement = play_take(rehearsal, plan, guess);
        sum += judgement.cost_ticks;
        if (!judgement.is_harmful && (guess == 0 || judgement.cost_ticks < least)) {
            least = judgement.cost_ticks;
        }
        // The guesses still to come are given the benefit of the doubt.
        mean.cost_ticks = (sum + (count - 1 - guess) * least) / count;
        mean.is_harmful = mean.is_harmful || judgement.is_harmful;
        mean.dodges = mean.dodges || judgement.dodges;
        mean.goes_astray = guess == 0 ? judgement.goes_astray : mean.goes_astray;
    }
    return mean;
}
