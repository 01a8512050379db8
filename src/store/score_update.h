// Bringing a score database up to date: from an older format, the log, and the runs' own files.
#pragma once

#include <sqlite3.h>

#include "store/pending_scores.h"

enum { SCORES_FORMAT = 2 };

typedef struct {
    sqlite3 *database;
    const Store *store;
    PendingScores *pending; // The update may add to them.
    bool writes_files;      // Otherwise the database is a copy in memory, and nothing else changes.
} ScoreUpdate;

bool score_update_is_needed(const ScoreUpdate *update);
// In one transaction, which is left open after a failure.
bool score_update_run(const ScoreUpdate *update, Problem *problem);

// The problem that the database's last error describes. Always false.
bool score_database_problem(sqlite3 *database, const Store *store, Problem *problem);
Path score_database_path(const Store *store);
