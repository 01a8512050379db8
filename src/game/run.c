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

bool run_check_pack(const RunOptions *options, const Pack *pack, Problem *problem) {
    if (pack == NULL) {
        return true;
    }
    // A level alone takes its monsters' moves from a floor of the dungeon.
    if (pack_count(pack) == 1) {
        return options->mode != MODE_DUNGEON || floor_exists(run_first_floor(options)) ||
               problem_set(problem, 0, 0, "with one level, --floor is from 1 to %d", FLOOR_COUNT);
    }
    return options->depth <= pack_count(pack) ||
           problem_set(problem, 0, 0, "the pack has %d levels, so it cannot start on level %d",
                       pack_count(pack), options->depth);
}

void run_start_pack(World *world, const RunOptions *options, const Pack *pack) {
    if (pack == NULL || pack_count(pack) == 1) {
        run_start(world, options, pack != NULL ? pack_level(pack, 1) : NULL);
        return;
    }
    RunOptions alone = *options;
    alone.depth = 1;
    run_start(world, &alone, pack_level(pack, options->depth));
    world->run.options.depth = options->depth;
    world->run.level_number = options->depth;
    world->run.level_count = pack_count(pack);
}

void run_enter_level(World *world, const Pack *pack, int number, Events *events) {
    world->run.level_number = number;
    world_enter_floor(world, world->floor.id, pack_level(pack, number), events);
}

static FloorId next_floor(const World *world) {
    FloorId next = world->floor.id;
    if (echoes_lead_on(world)) {
        next.depth = SECRET_DEPTH;
        next.stage = 0;
    } else {
        floor_advance(&next, world_exit_taken(world));
    }
    return next;
}

bool run_step_pack(World *world, const Pack *pack, Commands commands, Events *events) {
    if (!world_step(world, commands, events)) {
        return false;
    }
    if (!world_is_in_pack(world)) {
        run_enter_floor(world, next_floor(world), events);
    } else if (pack != NULL && world->run.level_number < pack_count(pack)) {
        run_enter_level(world, pack, world->run.level_number + 1, events);
    } else {
        // A world that has been parted from its pack has no further to go.
        world->run.status = STATUS_WON;
        return false;
    }
    return true;
}

bool run_step(World *world, Commands commands, Events *events) {
    return run_step_pack(world, NULL, commands, events);
}
