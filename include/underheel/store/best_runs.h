// The runs to beat, from the score tables of all rules. These change no file, and may wait.
#pragma once

#include "underheel/level/level.h"
#include "underheel/store/scores.h"

// Fills in the player's quickest win of each level, in this class.
bool best_runs_read_times(const Store *store, RunClass run_class, LevelBest *levels, int count,
                          Problem *problem);
// The first few finished runs on the level or the daily of `run`, best first. They are the player's
// own, practice at a daily included, or else those that lead the newest table. The class is that of
// the table.
bool best_runs_read_rivals(const Store *store, const RunRecord *run, RunClass run_class,
                           bool are_own, Scores *rivals, Problem *problem);
// Each player's quickest win of a level under today's rules, the quickest first.
bool best_runs_read_table(const Store *store, uint64_t fingerprint, RunClass run_class,
                          Scores *times, Problem *problem);
