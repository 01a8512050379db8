// Opening the score database, and bringing it up to date from the runs' own files.
#pragma once

#include <sqlite3.h>

#include "underheel/store/store.h"

enum { SCORES_FORMAT = 1 };

// False if the database gave an error.
typedef bool ScoreWork(sqlite3 *database, void *context);

// Opens the database for the work. A damaged one is kept aside and rebuilt, and the work redone.
bool score_database_use(const Store *store, ScoreWork *work, void *context, Problem *problem);
