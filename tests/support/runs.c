#include "runs.h"

#include "cmocka_all.h"
#include "worlds.h"

const char short_level[] = "#@$.>#\n";

Autosave *autosave_on_level(const Store *store, const char *level_text, RunRecord record) {
    const Pack *pack = pack_from_text(level_text);
    World *world = world_on_level(level_text, 1);
    Autosave *autosave = autosave_start(store, &record, world, pack, -1);
    pack_release(pack);
    free(world);
    return autosave;
}

void autosave_hold(Autosave *autosave, Command command, int ticks) {
    World *world = world_create();
    autosave_copy_world(autosave, world);
    for (int i = 0; i < ticks && world->run.status == STATUS_PLAYING; i++) {
        world_hold(world, command, 1);
        autosave_add(autosave, commands_for(0, command), world, &(RunHistory){0}, CLASS_LIVE);
    }
    free(world);
}

Scores stored_scores(const Store *store, ScoreQuery query) {
    ScorePages pages;
    Problem problem;
    assert_true(scores_read_pages(store, &query, 1, &pages, &problem));
    const Scores scores = pages.all[0].scores;
    pages.all[0].scores = (Scores){0};
    score_pages_free(&pages);
    return scores;
}

int stored_score_count(const Store *store) {
    const Scores scores =
        stored_scores(store, (ScoreQuery){.table = TABLE_ALL_TIME, .most_rows = 9});
    free(scores.all);
    return scores.count;
}

RunRecord stored_record(const Store *store, int id) {
    Problem problem;
    const StoredRun run = runs_peek(store, id, &problem);
    if (run.state != SAVE_GOOD) {
        fail_msg("run %d: %s", id, problem.message);
    }
    return run.record;
}
