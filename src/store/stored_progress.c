#include "underheel/store/stored_progress.h"

#include <stdlib.h>

#include "store/progress_rows.h"
#include "store/score_database.h"
#include "underheel/store/player_folders.h"
#include "underheel/store/unfinished_runs.h"

typedef struct {
    PlayerFolder player_folder;
    Progress *progress;
} ProgressRequest;

void stored_progress_add_deeds(Progress *progress, const RunRecord *record) {
    if (run_record_earns(record)) {
        const RunOutcome outcome = run_record_outcome(record);
        progress_add_deeds(progress, &outcome, &record->deeds);
    }
}

static Deeds deeds_of_suspended_runs(const Store *store) {
    Progress progress = {0};
    const RunRecords runs = unfinished_runs_read(store);
    for (int i = 0; i < runs.count; i++) {
        stored_progress_add_deeds(&progress, &runs.all[i]);
    }
    free(runs.all);
    return progress.deeds;
}

static int select_progress(sqlite3 *database, void *context) {
    const ProgressRequest *request = context;
    return progress_rows_read(database, request->player_folder.player_id, request->progress);
}

bool stored_progress_read(const Store *store, Progress *progress, Problem *problem) {
    // These come first, so that a run which ends meanwhile is in one sum or the other.
    const Deeds suspended = deeds_of_suspended_runs(store);
    ProgressRequest request = {.progress = progress};
    request.player_folder = player_folder_read(store->root, store->player_folder);
    const bool was_read = score_database_read(store, select_progress, &request, problem);
    if (!was_read) {
        *progress = (Progress){0};
    }
    deeds_add(&progress->deeds, &suspended);
    return was_read;
}
