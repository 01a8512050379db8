// The score database keeps the sum of each player's scores, so that reading it costs the same after
// any number of runs. A sum that is missing, damaged or another release's is made afresh.
#pragma once

#include <sqlite3.h>

#include "underheel/progress/progress.h"

extern const char progress_rows_schema[];

// Each returns an SQLite result code.
// The kept sum, and any scores that came after it.
int progress_rows_read(sqlite3 *database, const char *player_id, Progress *progress);
// Keeps a new sum for each player who has had a score since the last call.
int progress_rows_update(sqlite3 *database);
