// The folders of stored runs.
#pragma once

#include "underheel/store/ownership.h"
#include "underheel/store/save.h"
#include "underheel/store/store.h"

// A film is named as its recording is, with its first tick in place of the suffix.
#define RECORDING_SUFFIX ".play"
#define FILM_SUFFIX ".cast.gz"
#define SUMMARY_NAME "summary.txt"

// A run that is given up is recorded as a death of this cause.
#define CAUSE_GAVE_UP "gave up"

// Far enough below the limit that new runs can be numbered on from it.
enum { MAX_RUN_ID = INT_MAX / 2 - 1 };

typedef struct {
    SaveState state;
    RunRecord record; // Only its id is set, unless the state is SAVE_GOOD.
} StoredRun;

typedef struct {
    int *all; // Newest first. Release it with free().
    int count;
} RunIds;

RunIds runs_list(const Store *store);
// Reads its last good save, without the world: its spare's, if that is current. It changes no file.
StoredRun runs_peek(const Store *store, int id, Problem *problem);
// Keeps those of the ids that may be suspended, and returns how many. It is far quicker than peeks.
int runs_keep_unfinished(const Store *store, int ids[], int count);
// Whether it is there to be resumed.
static inline bool stored_run_is_suspended(const StoredRun *run) {
    return run->state == SAVE_GOOD && run->record.status == STATUS_PLAYING;
}

// Whether a spare with this record is of the run in that folder, and not behind it.
bool runs_spare_is_current(const Store *store, const RunRecord *spare);
bool runs_has_spare(const Store *store, int id);

// Makes a folder with the next free id.
bool runs_create(const Store *store, int *id, Problem *problem);

// These are for the run's owner alone.
// A damaged save is renamed and the one before it loads; then `problem` says so, though the
// call succeeds. Otherwise its message is empty.
bool runs_load(const Store *store, int id, RunRecord *record, World *world, Problem *problem);
// The history in the save that has just been loaded.
void runs_load_history(const Store *store, int id, RunHistory *history);
// Saving takes two steps, of which only the first needs room on the disk. It is quicker if it
// reuses the previous save's file, which is safe only if the newest save is known to be good.
bool runs_write_next_save(const Store *store, int id, Text save, bool reuses_previous,
                          Problem *problem);
// It fails if the owner was displaced meanwhile, however long the disk took. The save before
// is kept as the previous one, unless the run is over.
bool runs_commit_save(const Store *store, const Ownership *ownership, const RunRecord *record,
                      Problem *problem);
// Deletes the folder, the saves first, so that no crash leaves a part that could be resumed.
bool runs_remove(const Store *store, int id, Problem *problem);

Path runs_save_path(const Store *store, int id);
Path runs_previous_save_path(const Store *store, int id);
Path runs_recording_path(const Store *store, int id, int segment);
// The film that begins at this tick, where the run was started or resumed.
Path runs_film_path(const Store *store, int id, int segment, int64_t first_tick);
Path runs_summary_path(const Store *store, int id);
