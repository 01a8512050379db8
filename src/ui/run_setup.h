// What a run was started from, kept so that it can be retried.
#pragma once

#include "ui/level_series.h"
#include "underheel/ui/backend.h"

// Start from {0}.
typedef struct {
    RunPlan plan; // It holds a share of its pack.
    LevelSeries series;
    int plan_number; // Goes up with each run_setup_set.
} RunSetup;

void run_setup_free(RunSetup *setup);
void run_setup_set(RunSetup *setup, const RunPlan *plan, LevelSeries series);
// For a resumed challenge. Best times are for a challenge as this release has it, so that is what a
// retry plays.
void run_setup_find_challenge(RunSetup *setup, const char *level_name);
uint64_t run_setup_fresh_seed(const RunSetup *setup, const Backend *backend);
// Reads a level's file or a pack's folder again, or takes a fresh seed unless one was chosen. An
// error changes nothing.
bool run_setup_renew(RunSetup *setup, const Backend *backend, Problem *problem);
