// The records of the runs that a player may yet go back to.
#pragma once

#include "underheel/store/run_record.h"
#include "underheel/store/store.h"

typedef struct {
    RunRecord *all; // Newest first. Release it with free().
    int count;
} RunRecords;

// Every suspended run, and any that has ended so lately that it has no summary yet.
RunRecords unfinished_runs_read(const Store *store);
