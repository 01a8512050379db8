// The table of a published level: each player's quickest win.
#pragma once

#include "server/published.h"
#include "underheel/store/scores.h"

extern const char level_times_heading[];

// With players' names as they are now. The caller frees the scores.
bool level_times_read(const Store *viewer, uint64_t fingerprint, RunClass run_class, Scores *times,
                      Problem *problem);
void level_times_add_row(const Store *viewer, const Medals *medals, int place, const Score *score,
                         Buffer *text);
// Those of every pace, on standard output.
bool level_times_print(const Store *viewer, const Publication *publication, bool as_json,
                       Problem *problem);
