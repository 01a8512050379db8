// Giving up and deleting stored runs. Another terminal that is playing the run hands it over first.
// This process must not be playing any.
#pragma once

#include "underheel/store/runs.h"

// Ends a suspended run where it stands, and files its score. `rank` is 0 if it has none.
bool discard_give_up(const Store *store, int id, RunRecord *record, int *rank, Problem *problem);
// Whether a ranked table has a place for the run, or will have once it ends.
bool discard_has_score_at_stake(const StoredRun *run);
// Such a run is given up first, and stays unless its score is in the tables.
bool discard_delete(const Store *store, int id, Problem *problem);
