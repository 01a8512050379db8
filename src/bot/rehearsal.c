#include "underheel/bot/rehearsal.h"

#include <limits.h>

#include "underheel/bot/hunt.h"
#include "underheel/physics/collision.h"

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
    Outcome outcome;
} Take;

static const Monster *find_monster(const World *world, int id) {
    for (int i = 0; i < world->monster_count; i++) {
        if (world->monsters[i].id == id) {
            return &world->monsters[i];
        }
    }
    return NULL;
}

static int walking_units(Point a, Point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static int units_to_danger(const World *world, Point at) {
    int units = INT_MAX;
    for (int i = 0; i < world->monster_count; i++) {
        units = int_min(units, walking_units(at, world->monsters[i].body.at));
    }
    return units;
}

// The top-down step that ends nearest to the prey or, with none, furthest from any monster.
static Move step_by_sight(const World *world, const Monster *prey) {
    const Direction back = direction_opposite(hero_body(world)->facing);
    Move best = {0};
    int best_units = INT_MAX;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const Point tile = point_step(hero_tile(world), way, 1);
        if (grid_is(&world->grid, tile, TILE_IS_SOLID | TILE_IS_HOLE | TILE_IS_TRAP) ||
            (prey == NULL && way == back)) {
            continue;
        }
        const int units = prey != NULL ? walking_units(tile_centre(tile), hunt_target(prey).at)
                                       : -units_to_danger(world, tile_centre(tile));
        if (units < best_units) {
            best = move_step(VIEW_TOP, way);
            best_units = units;
        }
    }
    return best;
}

static Move follow(const Rehearsal *rehearsal, const World *world, bool has_arrived) {
    const Errand *errand = &rehearsal->errand;
    const Runner *runner = &world->hero.runner;
    const Point tile = move_foothold(runner, &world->grid);
    const int ticks_left = route_ticks_left(rehearsal->route, tile);
    const bool is_top_down = world->grid.view == VIEW_TOP;
    if (ticks_left > 0 && !has_arrived) {
        const Move move = route_move(rehearsal->route, tile);
        const bool must_rest =
            is_top_down && move.jumps != 0 && !runner_hop_is_ready(runner, hero_gait(world));
        return must_rest ? (Move){0} : move;
    }
    if (errand->kind == ERRAND_ACT && ticks_left == 0 && !has_arrived) {
        return (Move){.buttons = BUTTON_ACT};
    }
    const Monster *prey = errand->kind == ERRAND_HUNT ? find_monster(world, errand->prey_id) : NULL;
    return prey != NULL && is_top_down ? step_by_sight(world, prey) : (Move){0};
}

static Move habit_move(const Rehearsal *rehearsal, const World *world, Habit habit,
                       bool has_arrived) {
    if (habit == HABIT_FOLLOW) {
        return follow(rehearsal, world, has_arrived);
    }
    if (habit == HABIT_STAY) {
        return (Move){0};
    }
    if (world->grid.view == VIEW_TOP) {
        return step_by_sight(world, NULL);
    }
    const Body *body = hero_body(world);
    return check_fall(&world->grid, body, body->facing, TILE_UNITS)
               ? (Move){0}
               : move_step(VIEW_SIDE, body->facing);
}

Move rehearsal_next_move(const Rehearsal *rehearsal) {
    return follow(rehearsal, imagination_stage(rehearsal->imagination, 0), false);
}

static bool is_dodging(const World *world) {
return world->hero.runner.aloft_ticks > 0;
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
        route_ticks_left(rehearsal->route, move_foothold(&world->hero.runner, &world->grid));
    return ticks == ROUTE_UNKNOWN || !move_has_footing(&world->hero.runner)
               ? rehearsal->errand.ticks + LOST_COST
               : ticks;
}

static void play_tick(Take *take, Command command) {
    const World *world = take->world;
const Errand *errand = &take->rehearsal->errand;
Events events;
imagination_step(take->rehearsal->imagination, command, &events);
    take->ticks++;
    for (int i = 0; i < events.count; i++) {
        const EventKind kind = events.all[i].kind;
        take->outcome.cost_ticks += event_cost(take, &events.all[i]);
        take->outcome.is_harmful |= kind == EVENT_HURT || kind == EVENT_BLOCKED;
take->outcome.dodges |= kind == EVENT_JUMPED && is_dodging(world);
}
    const bool acts = (command & BUTTON_ACT) != 0;
    if (!take->has_arrived && point_equals(hero_tile(world), errand->tile) &&
        (errand->kind != ERRAND_ACT || acts) &&
        runner_is_in_tile(&world->hero.runner, &world->grid)) {
        take->has_arrived = true;
        take->progress_ticks = take->ticks;
    }
}

static int prey_hits(const Take *take) {
    const Monster *prey = find_monster(take->world, take->rehearsal->errand.prey_id);
    return prey != NULL ? prey->hits : 0;
}

static bool is_finished(const Take *take) {
    return take->outcome.is_harmful || take->world->run.status != STATUS_PLAYING;
}

static void play_motion(Take *take, Motion motion) {
    const Runner *runner = &take->world->hero.runner;
    const Grid *grid = &take->world->grid;
    const int hits = prey_hits(take);
    motion.move.jumps |= take->rehearsal->keeps_hop_armed ? 1U : 0U;
    do {
        play_tick(take, motion_advance(&motion, runner, grid));
    } while (!is_finished(take) &&
             (take->world->hero.grappling || !motion_is_over(&motion, runner, grid)));
    if (!take->outcome.is_harmful) {
        take->progress_ticks =
            take->has_arrived ? take->progress_ticks : take->ticks + ticks_left(take);
        take->outcome.cost_ticks += motion.ticks >= MOVE_MAX_TICKS ? LOST_COST + MOVE_MAX_TICKS : 0;
    }
    if (prey_hits(take) < hits) {
        take->outcome.cost_ticks -= int_max(PREY_WORTH - take->ticks, 0);
    }
}

static Outcome play_take(const Rehearsal *rehearsal, const Plan *plan, int guess) {
    const Errand *errand = &rehearsal->errand;
    Take take = {.rehearsal = rehearsal,
                 .world = imagination_stage(rehearsal->imagination, guess),
                 .progress_ticks = errand->ticks};
    const World *world = take.world;
    const bool lights_fuse =
        (plan->then_uses || (plan->motion.move.buttons & BUTTON_USE) != 0) && world->hero.item == GEAR_BOMB;
    take.has_arrived = errand->kind == ERRAND_HUNT && point_equals(hero_tile(world), errand->tile);
    play_motion(&take, plan->motion);
    take.outcome.goes_astray =
        take.ticks + plan->motion.ticks >= MOVE_MAX_TICKS ||
        (plan->motion.ticks == 0 && !take.has_arrived && ticks_left(&take) >= errand->ticks);
    for (int beat = 0; take.ticks < (lights_fuse ? FUSE_HORIZON : HORIZON) && !is_finished(&take);
         beat++) {
        const Habit habit = beat < plan->pause_beats ? HABIT_STAY : plan->habit;
        const Move move = beat == 0 && plan->then_uses ? (Move){.buttons = BUTTON_USE} : habit_move(rehearsal, world, habit, take.has_arrived);
        play_motion(&take, motion_start(move, &world->hero.runner, &world->grid));
    }
    take.outcome.cost_ticks += take.progress_ticks;
    return take.outcome;
}

Outcome rehearsal_judge(const Rehearsal *rehearsal, const Plan *plan, int to_beat) {
    const int count = imagination_guess_count(rehearsal->imagination);
    Outcome judged = {0};
    int sum = 0;
    int least = rehearsal->errand.ticks;
    for (int guess = 0; guess < count && (guess == 0 || judged.cost_ticks < to_beat); guess++) {
        const Outcome outcome = play_take(rehearsal, plan, guess);
        sum += outcome.cost_ticks;
        least = outcome.is_harmful ? least : guess == 0 ? outcome.cost_ticks : int_min(least, outcome.cost_ticks);
        // The guesses still to come are given the benefit of the doubt.
        judged.cost_ticks = (sum + (count - 1 - guess) * least) / count;
        judged.is_harmful = judged.is_harmful || outcome.is_harmful;
        judged.dodges = judged.dodges || outcome.dodges;
        judged.goes_astray = guess == 0 ? outcome.goes_astray : judged.goes_astray;
    }
    return judged;
}
