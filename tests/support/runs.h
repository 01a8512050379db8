// Stored runs for tests.
#pragma once

#include "underheel/saving/autosave.h"
#include "underheel/store/scores.h"

// A corridor with an exit 3 tiles to the right, and a coin on the way.
extern const char short_level[];

// Starts keeping a run on a level. It has no wake_fd.
Autosave *autosave_on_level(const Store *store, const char *level_text, RunRecord record);
void autosave_hold(Autosave *autosave, Command command, int ticks);
// Fails the test unless the run has a good save.
RunRecord stored_record(const Store *store, int id);
// One table, under today's rules unless the query names others. Release `all` with free().
Scores stored_scores(const Store *store, ScoreQuery query);
// In the all-time table, up to 9.
int stored_score_count(const Store *store);
