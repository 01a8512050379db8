#include "staged_runs.h"

#include <stdlib.h>
#include <time.h>

#include "cmocka_all.h"
#include "underheel/game/run.h"
#include "underheel/saving/autosave.h"

static void stage(World *world, const StagedRun *run) {
    Hero *hero = &world->heroes[0];
    world->run.status = run->status;
    world->run.best_chain = run->deeds.best_chain;
    if (run->status == STATUS_DEAD) {
        world->run.cause = (Cause){.harm = HARM_MONSTER, .monster = MONSTER_RAT};
    }
    if (run->is_at_exit) {
        world->floor.key = KEY_HELD;
        world->monster_count = 0;
        grid_put_tile(&world->grid, hero_tile(hero), TILE_EXIT);
    }
    if (run->hearts == 1) {
        hero->hearts = 1;
        grid_put_tile(&world->grid, hero_tile(hero), TILE_SPIKES);
    }
}

int staged_run_store(const Store *store, StagedRun run) {
    World *world = world_create();
    run.options.depth = int_max(run.options.depth, 1);
    run_start(world, &run.options, NULL);
    const RunRecord record = {
        .player = "Tess", .started_at = time(NULL), .run_class = run.run_class};
    Autosave *autosave = autosave_start(store, &record, world, NULL, -1);
    RunHistory history = {.deeds = run.deeds};
    run_step(world, commands_for(0, 0), &(Events){0});
    stage(world, &run);
    history_follow(&history, viewpoint_of(world, 0));
    autosave_add(autosave, commands_for(0, 0), world, &history, run.run_class);
    const AutosaveStatus status = autosave_close(autosave);
    free(world);
    assert_true(status.is_saved);
    return status.record.id;
}
