// Plays the route in many worlds side by side, one for each phase of the hazards' clock.
#include "check/route_timing.h"

#include <string.h>

#include "underheel/base/memory.h"
#include "underheel/game/run.h"
#include "underheel/game/surroundings/hazards.h"
#include "underheel/physics/collision.h"

enum {
    // Rocks keep the same time as vents.
    VENT_PHASES = VENT_CYCLE_TICKS / PROOF_HOLD_TICKS,
    LAVA_PHASES = 15 * VENT_PHASES,            // More than lava takes to rise and drain in a maze.
    MOST_CELLS = VENT_PHASES * GRID_MAX_CELLS, // In all the worlds together.
};

// One way of playing the route so far.
typedef struct {
    bool is_unhurt;
    World *world;
    int *wait_ticks; // Before each hold.
} Play;

typedef struct {
    StepList holds; // The route, in its shortest steps.
    World *guide;   // Its hero cannot be hurt, and so shows where the others should be.
    Play *plays;    // Each has waited one hold longer than the one before, or whole cycles more.
    int phases;
} Timing;

static World *start_world(const Level *level) {
    World *world = world_create();
    run_start(world, &(RunOptions){.depth = 1, .no_monsters = true}, level);
    return world;
}

// False if the hero is hurt.
static bool play_step(World *world, RouteStep step) {
    Events events;
    for (int tick = 0; tick < step.ticks; tick++) {
        run_step(world, commands_for(0, route_step_command(step, tick)), &events);
        if (world->heroes[0].invulnerable_ticks > 0) {
            return false;
        }
    }
    return true;
}

static void step_guide(World *guide, RouteStep step) {
    Events events;
    for (int tick = 0; tick < step.ticks; tick++) {
        guide->heroes[0].invulnerable_ticks = INVULNERABLE_TICKS;
        run_step(guide, commands_for(0, route_step_command(step, tick)), &events);
    }
}

static bool keeps_to_route(const Timing *timing, World *world, RouteStep step) {
    return play_step(world, step) &&
           point_equals(hero_body(world->heroes)->at, hero_body(timing->guide->heroes)->at);
}

static StepList split_into_holds(const StepList *route) {
    int count = 0;
    for (int i = 0; i < route->length; i++) {
        count += route_holds(route->steps[i].ticks);
    }
    StepList holds = {.steps = memory_zeroed((size_t)count + 1, sizeof(RouteStep))};
    for (const RouteStep *step = route->steps; step < route->steps + route->length; step++) {
        for (int tick = 0; tick < step->ticks; tick += PROOF_HOLD_TICKS) {
            holds.steps[holds.length++] =
                (RouteStep){.buttons = route_step_command(*step, tick),
                            .ticks = int_min(step->ticks - tick, PROOF_HOLD_TICKS)};
        }
    }
    return holds;
}

static StepList join_holds(const StepList *holds, const int *wait_ticks) {
    StepList route = {.steps = memory_zeroed(2 * (size_t)holds->length + 1, sizeof(RouteStep))};
    for (int i = 0; i < holds->length; i++) {
        if (wait_ticks[i] > 0) {
            step_list_append(&route, (RouteStep){.ticks = wait_ticks[i]});
        }
        step_list_append(&route, holds->steps[i]);
    }
    return route;
}

// A wait for a vent puts the hero out of step with a platform, until it has been round once more.
static int phases_for_platforms(const Platforms *platforms) {
    int leg_ticks = 0;
    for (int i = 0; i < platforms->count; i++) {
        leg_ticks = int_max(leg_ticks, platform_leg_ticks(&platforms->all[i]));
    }
    return VENT_PHASES * (1 + 2 * ((2 * leg_ticks + VENT_CYCLE_TICKS - 1) / VENT_CYCLE_TICKS));
}

static Timing timing_start(const Level *level, const StepList *route, int phases) {
    Timing timing = {.holds = split_into_holds(route), .guide = start_world(level)};
    timing.phases =
        int_min(world_event(timing.guide)->has_lava ? LAVA_PHASES : int_min(phases, LAVA_PHASES),
                MOST_CELLS / (level->grid.width * level->grid.height));
    timing.plays = memory_zeroed((size_t)timing.phases, sizeof(Play));
    for (int i = 0; i < timing.phases; i++) {
        timing.plays[i] =
            (Play){.world = world_create(),
                   .wait_ticks = memory_zeroed((size_t)timing.holds.length + 1, sizeof(int))};
    }
    world_copy(timing.plays[0].world, timing.guide);
    timing.plays[0].is_unhurt = true;
    return timing;
}

static void timing_free(Timing *timing) {
    for (int i = 0; i < timing->phases; i++) {
        free(timing->plays[i].world);
        free(timing->plays[i].wait_ticks);
    }
    free(timing->plays);
    free(timing->guide);
    free(timing->holds.steps);
}

static bool can_wait(const Play *play) {
    const Hero *hero = play->world->heroes;
    return play->is_unhurt && hero_body(hero)->on_ground && hero->runner.hop_armed_ticks == 0 &&
           tile_is_safe(&play->world->grid, hero_tile(hero));
}

// A rock is aimed at where the hero is heading, so that standing still is the way to dodge it.
static bool has_rock_ahead(const World *world) {
    for (int i = 0; i < world->object_count; i++) {
        const Object *rock = &world->objects[i];
        const Point gap = point_subtract(body_tile(&rock->body), hero_tile(world->heroes));
        if (rock->kind == OBJECT_ROCK &&
            (gap.x != 0 || (world->grid.view == VIEW_TOP && gap.y != 0))) {
            return true;
        }
    }
    return false;
}

// Fills each phase that has no play, or a worse one, with a wait from the phase before. It goes
// round twice, since a wait may run on from the last phase into the first.
static void wait_before(Timing *timing, int hold) {
    for (int i = 0; i < 2 * timing->phases; i++) {
        const Play *play = &timing->plays[i % timing->phases];
        Play *later = &timing->plays[(i + 1) % timing->phases];
        if (can_wait(play) && (!later->is_unhurt || has_rock_ahead(play->world))) {
            world_copy(later->world, play->world);
            memcpy(later->wait_ticks, play->wait_ticks, (size_t)(hold + 1) * sizeof(int));
            later->wait_ticks[hold] += PROOF_HOLD_TICKS;
            later->is_unhurt =
                keeps_to_route(timing, later->world, (RouteStep){.ticks = PROOF_HOLD_TICKS});
        }
    }
}

// NULL if none has won.
static const Play *quickest_win(const Timing *timing) {
    const Play *best = NULL;
    for (const Play *play = timing->plays; play < timing->plays + timing->phases; play++) {
        if (play->is_unhurt && play->world->run.status == STATUS_WON &&
            (best == NULL || play->world->run.tick < best->world->run.tick)) {
            best = play;
        }
    }
    return best;
}

// False, with the route unchanged, if no waits make it win unhurt.
static bool add_waits_in_phases(const Level *level, StepList *route, int phases) {
    Timing timing = timing_start(level, route, phases);
    for (int hold = 0; hold < timing.holds.length; hold++) {
        const RouteStep step = timing.holds.steps[hold];
        wait_before(&timing, hold);
        step_guide(timing.guide, step);
        for (Play *play = timing.plays; play < timing.plays + timing.phases; play++) {
            play->is_unhurt = play->is_unhurt && keeps_to_route(&timing, play->world, step);
        }
    }
    const Play *win = quickest_win(&timing);
    const bool wins = win != NULL;
    if (wins) {
        free(route->steps);
        *route = join_holds(&timing.holds, win->wait_ticks);
    }
    timing_free(&timing);
    return wins;
}

// The platforms' phases cost several times as much as the vents', and few routes need them.
static bool add_waits(const Level *level, StepList *route) {
    const Platforms *platforms = &level->grid.platforms;
    return add_waits_in_phases(level, route, VENT_PHASES) ||
           (platforms->count > 0 &&
            add_waits_in_phases(level, route, phases_for_platforms(platforms)));
}

// A proof waits for crumbled tiles to grow back, which it seldom needs, and a rock falls on a hero
// who stands for that long. So this tries again with no wait longer than a hop's rest.
static bool add_waits_to_shortened(const Level *level, StepList *route) {
    StepList shortened = {.steps = memory_zeroed((size_t)route->length + 1, sizeof(RouteStep))};
    for (int i = 0; i < route->length; i++) {
        RouteStep step = route->steps[i];
        if (step.buttons == 0) {
            step.ticks = int_min(step.ticks, route_holds(HOP_REST_TICKS) * PROOF_HOLD_TICKS);
        }
        shortened.steps[shortened.length++] = step;
    }
    const bool wins = add_waits(level, &shortened);
    free(wins ? route->steps : shortened.steps);
    *route = wins ? shortened : *route;
    return wins;
}

static bool has_timed_hazards(const World *world) {
    return grid_may_have_tile(&world->grid, TILE_VENT) || world_event(world)->has_lava ||
           world_event(world)->drops_rocks;
}

RouteResult route_time(const Level *level, StepList *route) {
    World *world = start_world(level);
    bool is_unhurt = true;
    for (int i = 0; i < route->length && is_unhurt; i++) {
        is_unhurt = play_step(world, route->steps[i]);
    }
    RouteResult result = world->run.status == STATUS_WON ? ROUTE_WINS : ROUTE_STRAYS;
    if (!is_unhurt) {
        const bool is_mended = has_timed_hazards(world) &&
                               (add_waits(level, route) || add_waits_to_shortened(level, route));
        result = is_mended ? ROUTE_WINS : ROUTE_HURTS;
    }
    free(world);
    return result;
}
