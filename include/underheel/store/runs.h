// The folders of stored runs.
#pragma once

#include "underheel/store/ownership.h"
#include "underheel/store/save.h"
#include "underheel/store/store.h"

// A film is named as its recording is, with its first tick in place of the suffix.
#define RECORDING_SUFFIX ".play"
#define FILM_SUFFIX ".cast.gz"

typedef struct {
    SaveState state;
    SaveHeader header; // Only its id is set, unless the state is SAVE_GOOD.
} StoredRun;

typedef struct {
    int *all; // Newest first. Release it with free().
    int count;
} RunIds;

RunIds runs_list(const Store *store);
// Its last good state. It changes no file.
StoredRun runs_peek(const Store *store, int id, Problem *problem);
// The suspended run that was played last, or 0 with the reason. A try at a single level counts
// only until another run starts, or every restart would leave one to continue.
int runs_latest_suspended(const Store *store, Problem *problem);

// Makes a folder with the next free id.
bool runs_create(const Store *store, int *id, Problem *problem);

// These two are for the run's owner alone.
// A damaged save is kept aside and the one before it loads; then `problem` says so, though the
// call succeeds. Otherwise its message is empty.
bool runs_load(const Store *store, int id, SaveHeader *header, World *world, Problem *problem);
// It fails if the owner was displaced meanwhile, however long the disk took.
bool runs_save(const Store *store, const Ownership *ownership, const RunRecord *record,
               const World *world, Problem *problem);

Path runs_recording_path(const Store *store, int id, int stretch);
// The film of the sitting that starts at this tick.
Path runs_film_path(const Store *store, int id, int stretch, int64_t first_tick);
Path runs_summary_path(const Store *store, int id);
