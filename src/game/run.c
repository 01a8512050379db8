#include "underheel/game/run.h"

#include "underheel/dungeon/dungeon.h"
#include "underheel/game/modes/echoes.h"
#include "underheel/game/step.h"

static Level *generate(uint64_t seed, FloorId id) {
    Level *level = level_create();
    dungeon_generate(level, seed, id);
    return level;
}

void run_start(World *world, const RunOptions *options, const Level *level) {
    if (level != NULL) {
        world_start(world, options, level, true);
        return;
    }
    Level *first = generate(options->seed, run_first_floor(options));
    world_start(world, options, first, false);
    free(first);
}

void run_enter_floor(World *world, FloorId id, Events *events) {
    id.mode = world->run.options.mode;
    id.difficulty = world->run.options.difficulty;
    Level *level = generate(world->run.options.seed, id);
    world_enter_floor(world, id, level, events);
    free(level);
}

bool run_step(World *world, Commands commands, Events *events) {
    if (!world_step(world, commands, events)) {
        return false;
    }
    FloorId next = world->floor.id;
    if (echoes_lead_on(world)) {
        next.depth = SECRET_DEPTH;
        next.stage = 0;
    } else {
        floor_advance(&next, world_exit_taken(world));
    }
    run_enter_floor(world, next, events);
    return true;
}
