#include "player/progress_sync.h"

#include "player/backend_parts.h"
#include "player/unsaved_runs.h"
#include "underheel/store/play_order.h"
#include "underheel/store/stored_progress.h"

bool progress_sync_read(const Player *player, Progress *progress, Problem *problem) {
    const bool was_read = stored_progress_read(&player->store, progress, problem);
    unsaved_runs_add_deeds(player, progress);
    return was_read;
}

static bool read_progress(void *context, Progress *progress, Problem *problem) {
    return progress_sync_read(context, progress, problem);
}

// A run that earned was open to the player, so the title need not read their progress to offer it.
static RunOptions last_choice(const Player *player) {
    enum { MOST_RUNS_TRIED = 12 };
    const int last_id = play_order_first(&player->store);
    for (int id = last_id; id > int_max(last_id - MOST_RUNS_TRIED, 0); id--) {
        Problem ignored;
        const StoredRun run = runs_peek(&player->store, id, &ignored);
        const RunRecord *record = &run.record;
        if (run.state == SAVE_GOOD && run_record_earns(record) && !run_record_is_daily(record)) {
            return (RunOptions){
                .hero = record->hero, .mode = record->mode, .difficulty = record->difficulty};
        }
    }
    return (RunOptions){0};
}

void progress_sync_connect(Player *player) {
    player->backend.read_progress = read_progress;
    player->backend.first_choice = last_choice(player);
}
