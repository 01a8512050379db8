#include "runs.h"

#include "cmocka_all.h"
#include "worlds.h"

const char short_level[] = "#@$.>#\n";

Scribe *scribe_on_level(const Store *store, const char *level_text, RunRecord record) {
    Level *level = level_from_text(level_text);
    World *world = world_on_level(level_text, 1);
    Scribe *scribe = scribe_start(store, &record, world, level, -1);
    free(level);
    free(world);
    return scribe;
}

void scribe_hold(Scribe *scribe, Command command, int ticks) {
    for (int i = 0; i < ticks; i++) {
        scribe_add(scribe, command, CLASS_LIVE);
    }
}

RunRecord stored_record(const Store *store, int id) {
    Problem problem;
    const StoredRun run = runs_peek(store, id, &problem);
    if (run.state != SAVE_GOOD) {
        fail_msg("run %d: %s", id, problem.message);
    }
    return run.header.record;
}
