// Opening the score database, up to date, for a piece of work.
#pragma once

#include <sqlite3.h>

#include "underheel/store/store.h"

// Returns an SQLite result code. It may be called again, on a rebuilt database.
typedef int ScoreWork(sqlite3 *database, void *context);

// Files what is pending first. A damaged database is kept aside and rebuilt.
bool score_database_write(const Store *store, ScoreWork *work, void *context, Problem *problem);
// Sees the same rows, but changes no file: any updating is done on a copy in memory.
bool score_database_read(const Store *store, ScoreWork *work, void *context, Problem *problem);
