#include "app/route_timing.h"

#include "underheel/base/memory.h"
#include "underheel/game/run.h"

enum {
    LONGEST_WAIT_TICKS = 60 * TICKS_PER_SECOND, // More than lava takes to rise and drain in a maze.
    MOST_TICKS = 4000000,                       // To play in all, before giving up.
};

// A route's shortest step, and the wait before it.
typedef struct {
    int wait_ticks;
    RouteStep step;
} Hold;

typedef struct {
    const Level *level;
    Hold *holds;
    int count;
    World *world;
    World *trial;
    int ticks_left;
} Timing;

// How a play ended, and in which hold.
typedef struct {
    RouteResult result;
    int hold;
} Attempt;

static void split_into_holds(Timing *timing, const StepList *route) {
    int count = 0;
    for (int i = 0; i < route->length; i++) {
        count += route_holds(route->steps[i].ticks);
    }
    timing->holds = memory_zeroed((size_t)count + 1, sizeof *timing->holds);
    for (const RouteStep *step = route->steps; step < route->steps + route->length; step++) {
        for (int tick = 0; tick < step->ticks; tick += PROOF_HOLD_TICKS) {
            timing->holds[timing->count++].step =
                (RouteStep){.buttons = route_step_command(*step, tick),
                            .ticks = int_min(step->ticks - tick, PROOF_HOLD_TICKS)};
        }
    }
}

static void join_holds(const Timing *timing, StepList *route) {
    free(route->steps);
    *route = (StepList){.steps = memory_zeroed(2 * (size_t)timing->count + 1, sizeof(RouteStep))};
    for (const Hold *hold = timing->holds; hold < timing->holds + timing->count; hold++) {
        if (hold->wait_ticks > 0) {
            step_list_append(route, (RouteStep){.ticks = hold->wait_ticks});
        }
        step_list_append(route, hold->step);
    }
}

// False if the hero is hurt.
static bool play_step(Timing *timing, World *world, RouteStep step) {
    Events events;
    timing->ticks_left -= step.ticks;
    for (int tick = 0; tick < step.ticks; tick++) {
        run_step(world, commands_for(0, route_step_command(step, tick)), &events);
        if (world->heroes[0].invulnerable_ticks > 0) {
            return false;
        }
    }
    return true;
}

// From the start of the hold `first` to the start of `end`.
static Attempt play_holds(Timing *timing, World *world, int first, int end) {
    for (int i = first; i < end; i++) {
        if (!play_step(timing, world, (RouteStep){.ticks = timing->holds[i].wait_ticks}) ||
            !play_step(timing, world, timing->holds[i].step)) {
            return (Attempt){.result = ROUTE_HURTS, .hold = i};
        }
    }
    return (Attempt){.result = world->run.status == STATUS_WON ? ROUTE_WINS : ROUTE_STRAYS,
                     .hold = end};
}

static Attempt play_from_start(Timing *timing, int end) {
    run_start(timing->world, &(RunOptions){.depth = 1, .no_monsters = true}, timing->level);
    return play_holds(timing, timing->world, 0, end);
}

static bool can_wait(const World *world) {
    const Hero *hero = &world->heroes[0];
    return hero_body(hero)->on_ground && hero->runner.hop_armed_ticks == 0;
}

// Looks for a longer wait before this hold that takes the hero past the hurt in `*best`.
static bool wait_before(Timing *timing, int hold, Attempt *best) {
    play_from_start(timing, hold);
    const RouteStep pause = {.ticks = PROOF_HOLD_TICKS};
    for (int ticks = pause.ticks; ticks <= LONGEST_WAIT_TICKS && can_wait(timing->world) &&
                                  timing->ticks_left > 0 && play_step(timing, timing->world, pause);
         ticks += pause.ticks) {
        world_copy(timing->trial, timing->world);
        const Attempt attempt = play_holds(timing, timing->trial, hold, timing->count);
        if (attempt.result != ROUTE_STRAYS && attempt.hold > best->hold) {
            timing->holds[hold].wait_ticks += ticks;
            *best = attempt;
            return true;
        }
    }
    return false;
}

// The latest place to wait is tried first.
static bool wait_out_hurt(Timing *timing, Attempt *best) {
    for (int hold = best->hold; hold >= 0 && timing->ticks_left > 0; hold--) {
        if (wait_before(timing, hold, best)) {
            return true;
        }
    }
    return false;
}

static bool keeps_time(const World *world) {
    return world->has_vents || world_event(world)->has_lava || world_event(world)->drops_rocks;
}

RouteResult route_time(const Level *level, StepList *route) {
    Timing timing = {
        .level = level, .world = world_create(), .trial = world_create(), .ticks_left = MOST_TICKS};
    split_into_holds(&timing, route);
    Attempt best = play_from_start(&timing, timing.count);
    if (best.result == ROUTE_HURTS && keeps_time(timing.world)) {
        while (best.result == ROUTE_HURTS && wait_out_hurt(&timing, &best)) {
        }
        if (best.result == ROUTE_WINS) {
            join_holds(&timing, route);
        }
    }
    free(timing.holds);
    free(timing.trial);
    free(timing.world);
    return best.result;
}
