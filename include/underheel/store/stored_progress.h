// A player's progress, summed from their scores and their suspended runs. A score outlasts its
// run, and so does what the run earned. Never call it during a tick: it may wait.
#pragma once

#include "underheel/progress/progress.h"
#include "underheel/store/run_record.h"
#include "underheel/store/store.h"

// It changes no file. After a failure the progress is that of the suspended runs alone.
bool stored_progress_read(const Store *store, Progress *progress, Problem *problem);
// Adds what a run has earned so far, if it is one that earns. Adding it again changes nothing.
void stored_progress_add_deeds(Progress *progress, const RunRecord *record);
