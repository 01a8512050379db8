#include "underheel/check/trial_play.h"

#include "check/bot_trial.h"
#include "check/checkpoints.h"
#include "underheel/base/array.h"
#include "underheel/base/memory.h"
#include "underheel/game/run.h"
#include "underheel/physics/side_view.h"

enum {
    MOST_UNITS = 16000000,
    MONSTERLESS_SHARE = 8,   // Play without monsters may spend one part in this many.
    ATTEMPT_UNITS = 4000000, // What one has not found by then, a fresh start is likelier to.
    STEPS_PER_TRY = 6,
    LONGEST_STEP_TICKS = 8,
    LONGEST_WAIT_TICKS = HOP_REST_TICKS + LONGEST_STEP_TICKS,
    JUMP_PERCENT = 25,
    RISING_JUMP_PERCENT = 10, // While the last jump has much height still to give.
    RISING_SPEED = 2 * GRAVITY,
    VERTICAL_PERCENT = 12,
    DITHER_PERCENT = 3,
    LONGEST_DITHER_TICKS = 2 * HOP_REST_TICKS,
    ACT_PERCENT = 15,
    WAIT_PERCENT = 4,
    SAME_WAY_PERCENT = 50,
    NO_STEP = -1,
    UNITS_PER_TICK = 4,
};

typedef struct {
    RouteStep step;
    int previous;
} LinkedStep;

typedef struct {
    Budget *budget;
    Random random;
    Checkpoints *checkpoints; // Each is labelled with its last step.
    LinkedStep *steps;
    int step_count;
    World *world; // The one in play.
    int last_step;
} Explorer;

static void remember(Explorer *explorer) {
    checkpoints_offer(explorer->checkpoints, explorer->world, explorer->last_step,
                      &explorer->random);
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
    const bool is_rising = hero_body(world->heroes)->fall_speed < -RISING_SPEED;
    buttons |=
        random_percent(random, is_rising ? RISING_JUMP_PERCENT : JUMP_PERCENT) ? BUTTON_JUMP : 0;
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
    const int monster_units = world->monster_count / (world->grid.view == VIEW_TOP ? 2 : 1);
    budget_spend(explorer->budget, tick * (UNITS_PER_TICK + monster_units));
    ARRAY_APPEND(explorer->steps, explorer->step_count, (LinkedStep){step, explorer->last_step});
    explorer->last_step = explorer->step_count - 1;
}

// To turn to and fro between two tiles rests the hop where no tile would bear a wait.
static void dither(Explorer *explorer) {
    const World *world = explorer->world;
    for (int ticks = random_between(&explorer->random, 1, LONGEST_DITHER_TICKS);
         ticks > 0 && world->run.status == STATUS_PLAYING; ticks--) {
        const Direction back = direction_opposite(hero_body(world->heroes)->facing);
        play_step(explorer, (RouteStep){.buttons = command_towards(back), .ticks = 1});
    }
}

static bool may_dither(const World *world) {
    const Runner *runner = &world->heroes[0].runner;
    return runner->hop_rest_ticks > 0 && !body_is_on_centre(&runner->body) &&
           grid_may_have_tile(&world->grid, TILE_CRUMBLING);
}

static void try_once(Explorer *explorer) {
    const World *world = explorer->world;
    explorer->last_step =
        checkpoints_pick(explorer->checkpoints, explorer->world, &explorer->random);
    if (may_dither(world) && random_percent(&explorer->random, DITHER_PERCENT)) {
        dither(explorer);
    }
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
    checkpoints_free(explorer->checkpoints);
    free(explorer->steps);
    free(explorer->world);
    free(explorer);
}

static Trial attempt(const Level *level, bool has_monsters, int number, Budget *budget,
                     StepList *route) {
    const int64_t reserve_units =
        budget->units_left > ATTEMPT_UNITS ? budget->units_left - ATTEMPT_UNITS : 0;
    Explorer *explorer = memory_zeroed(1, sizeof *explorer);
    World *world = world_create();
    explorer->budget = budget;
    explorer->checkpoints = checkpoints_create(level, budget);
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
    budget->units_left = budget->units_left < MOST_UNITS ? budget->units_left : MOST_UNITS;
    if (level->spawn_count == 0) {
        return explore(level, false, budget, route);
    }
    // A win without monsters holds on every seed. But only with them in is a key really taken.
    if (level_key_carrier(level) == NULL && level->info.goal != LEVEL_GOAL_MONSTERS) {
        Budget share = {.units_left = budget->units_left / MONSTERLESS_SHARE,
                        .is_cancelled = budget->is_cancelled};
        budget->units_left -= share.units_left;
        const Trial trial = explore(level, false, &share, route);
        if (trial.is_won) {
            return trial;
        }
    }
    return explore(level, true, budget, route);
}
