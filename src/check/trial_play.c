#include "underheel/check/trial_play.h"

#include "check/bot_trial.h"
#include "underheel/base/array.h"
#include "underheel/base/hash.h"
#include "underheel/base/memory.h"
#include "underheel/game/run.h"

enum {
    SLOT_COUNT = 4096,
    MOST_SITUATIONS = SLOT_COUNT / 2,
    MOST_CELLS = 4000000, // In all their worlds together, which then take about 50 MiB.
    MOST_UNITS = 8000000, // What a trial has not found by then, it seldom will.
    STEPS_PER_TRY = 6,
    LONGEST_STEP_TICKS = 8,
    JUMP_PERCENT = 25,
    VERTICAL_PERCENT = 25,
    ACT_PERCENT = 15,
    REPLACE_PERCENT = 10, // So that a situation is tried with other timers and positions too.
    NO_STEP = -1,

    UNITS_PER_TICK = 6,
    CELLS_PER_UNIT = 32, // Of copying a world.
    UNITS_PER_COPY = 20,
    UNITS_PER_NEW_WORLD = 600,
};

typedef struct {
    RouteStep step;
    int previous;
} LinkedStep;

typedef struct {
    uint64_t hash;
    World *world; // NULL in an empty slot.
    int last_step;
    int tries;
} TrialState;

typedef struct {
    Budget *budget;
    Random random;
    TrialState slots[SLOT_COUNT];
    TrialState *situations[MOST_SITUATIONS];
    int situation_count;
    LinkedStep *steps;
    int step_count;
    World *world; // The one in play.
    int last_step;
} Explorer;

// The same for worlds that are much alike.
static uint64_t situation_hash(const World *world) {
    const Hero *hero = world->heroes;
    const Runner *runner = &hero->runner;
    int spent_things = 0;
    for (int i = 0; i < world->things.count; i++) {
        spent_things += world->things.all[i].spent ? 1 : 0;
    }
    const int features[] = {hero_tile(hero).x,      hero_tile(hero).y,
                            hero->hearts,           hero->invulnerable_ticks > 0,
                            (int)world->floor.key,  world_key_carriers(world),
                            spent_things,           runner->body.on_ground,
                            runner->air_jumps_used, runner->hop_rest_ticks > 0,
                            world->loose_keys,      world_goal_left(world)};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(features); i++) {
        hash = hash_add(hash, (uint64_t)features[i]);
    }
    return hash_finish(hash);
}

static void copy_world(Explorer *explorer, World *destination, const World *source) {
    const int cells = source->grid.width * source->grid.height;
    budget_spend(explorer->budget, UNITS_PER_COPY + cells / CELLS_PER_UNIT);
    world_copy(destination, source);
}

static bool has_room(const Explorer *explorer) {
    const int cells = explorer->world->grid.width * explorer->world->grid.height;
    return explorer->situation_count < int_min(MOST_SITUATIONS, MOST_CELLS / cells);
}

static void remember(Explorer *explorer) {
    const World *world = explorer->world;
    const uint64_t hash = situation_hash(world);
    uint64_t index = hash % SLOT_COUNT;
    while (explorer->slots[index].world != NULL && explorer->slots[index].hash != hash) {
        index = (index + 1) % SLOT_COUNT;
    }
    TrialState *situation = &explorer->slots[index];
    if (situation->world == NULL && has_room(explorer)) {
        budget_spend(explorer->budget,
                     UNITS_PER_NEW_WORLD + world->grid.width * world->grid.height);
        *situation = (TrialState){.hash = hash, .world = world_create()};
        explorer->situations[explorer->situation_count++] = situation;
    } else if (situation->world == NULL || (world->run.tick >= situation->world->run.tick &&
                                            !random_percent(&explorer->random, REPLACE_PERCENT))) {
        return;
    }
    copy_world(explorer, situation->world, world);
    situation->last_step = explorer->last_step;
}

// The less tried of two.
static void go_back(Explorer *explorer) {
    TrialState *one =
        explorer->situations[random_below(&explorer->random, explorer->situation_count)];
    TrialState *other =
        explorer->situations[random_below(&explorer->random, explorer->situation_count)];
    TrialState *chosen = one->tries < other->tries ? one : other;
    chosen->tries++;
    copy_world(explorer, explorer->world, chosen->world);
    explorer->last_step = chosen->last_step;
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
static RouteStep random_step(Random *random, View view) {
    Command buttons = random_way(random, view);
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
    go_back(explorer);
    for (int i = 0; i < STEPS_PER_TRY; i++) {
        play_step(explorer, random_step(&explorer->random, world->grid.view));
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
    for (int i = 0; i < explorer->situation_count; i++) {
        free(explorer->situations[i]->world);
    }
    free(explorer->steps);
    free(explorer->world);
    free(explorer);
}

static Trial explore(const Level *level, bool has_monsters, Budget *budget, StepList *route) {
    Explorer *explorer = memory_zeroed(1, sizeof *explorer);
    World *world = world_create();
    explorer->budget = budget;
    explorer->random = random_stream(1, STREAM_BOT, 0, 0);
    explorer->world = world;
    explorer->last_step = NO_STEP;
    run_start(world, &(RunOptions){.seed = 1, .depth = 1, .no_monsters = !has_monsters}, level);
    const int hearts = world->heroes[0].hearts;
    remember(explorer);
    while (world->run.status != STATUS_WON && !budget_is_spent(budget)) {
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
        Budget half = {.units_left = budget->units_left / 2, .is_cancelled = budget->is_cancelled};
        budget->units_left -= half.units_left;
        const Trial trial = explore(level, false, &half, route);
        if (trial.is_won) {
            return trial;
        }
    }
    return explore(level, true, budget, route);
}
