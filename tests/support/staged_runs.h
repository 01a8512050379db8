// Stored runs that stand wherever a test needs them, as if they had been played there.
#pragma once

#include "underheel/store/run_record.h"
#include "underheel/store/store.h"

typedef struct {
    RunOptions options; // With no depth, floor 1.
    RunClass run_class;
    Status status; // A dead one was killed by a rat.
    Deeds deeds;
    bool is_at_exit; // With the key, so that any key leaves the floor.
    int hearts;      // 0 for the usual. With 1 the hero is on spikes, so that any key ends the run.
} StagedRun;

// Saves it, and files its score if it is over. Returns its id.
int staged_run_store(const Store *store, StagedRun run);
