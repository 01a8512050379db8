// Finding the few runs that may be suspended, among thousands that have ended.
#pragma once

#include "underheel/store/runs.h"

// As runs_keep_unfinished, for all that runs_list has just given. Where there are many it keeps a
// note, which spares the next call from asking each of them. Losing the note costs only time.
int unfinished_note_keep(const Store *store, RunIds ids);
