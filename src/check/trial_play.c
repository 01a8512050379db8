#include "underheel/check/trial_play.h"

#include "check/bot_trial.h"
#include "check/situations.h"
#include "underheel/base/array.h"
#include "underheel/base/memory.h"
#include "underheel/game/run.h"

enum {
    TRIAL_UNITS = 16000000,
    ATTEMPT_UNITS = 3000000, // What one has not found by then, a fresh start is likelier to.
    STEPS_PER_TRY = 6,
    LONGEST_STEP_TICKS = 8,
    LONGEST_WAIT_TICKS = HOP_REST_TICKS + LONGEST_STEP_TICKS,
    JUMP_PERCENT = 25,
    VERTICAL_PERCENT = 25,
    ACT_PERCENT = 15,
    WAIT_PERCENT = 4,
    SAME_WAY_PERCENT = 50,
    NO_STEP = -1,
    UNITS_PER_TICK = 6,
};

typedef struct {
    RouteStep step;
    int previous;
} LinkedStep;

typedef struct {
    Budget *budget;
    Random random;
    Situations *situations; // Each is labelled with its last step.
    LinkedStep *steps;
    int step_count;
    World *world; // The one in play.
    int last_step;
} Explorer;

static void remember(Explorer *explorer) {
    situations_offer(explorer->situations, explorer->world, explorer->last_step, &explorer->random);
}

static Command random_way(Random *random, View view) {
    static const Command top_down[] = {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, BUTTON_DOWN, 0};
    static const Command across[] = {BUTTON_LEFT, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_RIGHT, 0};
    if (view == VIEW_TOP) {
        return top_down[random_below(random, COUNT_OF(top_down))];
    }
    const Command vertical = random_toss(random) ? BUTTON_UP : BUTTON_DOWN;
    const Command way = across[random_below(random, COUNT_OF(across))];
    return way | (random_percent(random, VERTICAL_PERCENT) ? vertical : 0);
}

// Short steps are the likelier, since a search with long ones has already failed.
static RouteStep random_step(Random *random, const World *world) {
    const View view = world->grid.view;
    if (hero_body(world->heroes)->on_ground && random_percent(random, WAIT_PERCENT)) {
        return (RouteStep){.ticks = random_between(random, 1, LONGEST_WAIT_TICKS)};
    }
    Command buttons = random_percent(random, SAME_WAY_PERCENT)
                          ? command_towards(hero_body(world->heroes)->facing)
                          : random_way(random, view);
    buttons |= random_percent(random, JUMP_PERCENT) ? BUTTON_JUMP : 0;
    buttons |= random_percent(random, ACT_PERCENT) ? BUTTON_ACT : 0;
    const int longest = random_between(random, 1, LONGEST_STEP_TICKS);
    return (RouteStep){.buttons = buttons, .ticks = random_between(random, 1, longest)};
}

static void play_step(Explorer *explorer, RouteStep step) {
    World *world = explorer->world;
    Events events;
    int tick = 0;
    for (; tick < step.ticks && world->run.status == STATUS_PLAYING; tick++) {
        run_step(world, commands_for(0, route_step_command(step, tick)), &events);
    }
    step.ticks = tick;
    budget_spend(explorer->budget, tick * (UNITS_PER_TICK + world->monster_count / 2));
    ARRAY_APPEND(explorer->steps, explorer->step_count, (LinkedStep){step, explorer->last_step});
    explorer->last_step = explorer->step_count - 1;
}

static void try_once(Explorer *explorer) {
    const World *world = explorer->world;
    explorer->last_step = situations_pick(explorer->situations, explorer->world, &explorer->random);
    for (int i = 0; i < STEPS_PER_TRY; i++) {
        play_step(explorer, random_step(&explorer->random, world));
        if (world->run.status != STATUS_PLAYING) {
            return;
        }
        remember(explorer);
    }
}

static StepList route_so_far(const Explorer *explorer) {
    StepList route = {0};
    for (int i = explorer->last_step; i != NO_STEP; i = explorer->steps[i].previous) {
        route.length++;
    }
    route.steps = memory_zeroed((size_t)route.length, sizeof *route.steps);
    for (int i = explorer->last_step, at = route.length; i != NO_STEP;
         i = explorer->steps[i].previous) {
        route.steps[--at] = explorer->steps[i].step;
    }
    return route;
}

static void explorer_free(Explorer *explorer) {
    situations_free(explorer->situations);
    free(explorer->steps);
    free(explorer->world);
    free(explorer);
}

static Trial attempt(const Level *level, bool has_monsters, int number, Budget *budget,
                     StepList *route) {
    const int64_t reserve_units = budget->units_left - ATTEMPT_UNITS;
    Explorer *explorer = memory_zeroed(1, sizeof *explorer);
    World *world = world_create();
    explorer->budget = budget;
    explorer->situations = situations_create(budget);
    explorer->random = random_stream(1, STREAM_BOT, 0, number);
    explorer->world = world;
    explorer->last_step = NO_STEP;
    run_start(world, &(RunOptions){.seed = 1, .depth = 1, .no_monsters = !has_monsters}, level);
    const int hearts = world->heroes[0].hearts;
    remember(explorer);
    while (world->run.status != STATUS_WON && budget_exceeds(budget, reserve_units)) {
        try_once(explorer);
    }
    Trial trial = {0};
    if (world->run.status == STATUS_WON) {
        *route = route_so_far(explorer);
        trial = (Trial){.is_won = true,
                        .has_monsters = has_monsters,
                        .hearts_lost = int_max(hearts - world->heroes[0].hearts, 0)};
    }
    explorer_free(explorer);
    return trial;
}

static Trial explore(const Level *level, bool has_monsters, Budget *budget, StepList *route) {
    Trial trial = {0};
    for (int number = 0; !trial.is_won && !budget_is_spent(budget); number++) {
        trial = attempt(level, has_monsters, number, budget, route);
    }
    return trial;
}

Trial trial_play(const Level *level, Budget *budget, StepList *route) {
    if (level->info.goal != LEVEL_GOAL_EXIT) {
        const Trial trial = bot_trial_play(level, budget, route);
        if (trial.is_won) {
            return trial;
        }
    }
    budget->units_left = TRIAL_UNITS;
    if (level->spawn_count == 0) {
        return explore(level, false, budget, route);
    }
    // A win without monsters holds on every seed. But only with them in is a key really taken.
    if (level_key_carrier(level) == NULL && level->info.goal != LEVEL_GOAL_MONSTERS) {
        Budget half = {.units_left = budget->units_left / 2, .is_cancelled = budget->is_cancelled};
        budget->units_left -= half.units_left;
        const Trial trial = explore(level, false, &half, route);
        if (trial.is_won) {
            return trial;
        }
    }
    return explore(level, true, budget, route);
}
