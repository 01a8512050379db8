// The score tables, in SQLite. Never call these during a tick: they may wait.
#pragma once

#include "underheel/store/run_record.h"
#include "underheel/store/store.h"

enum { SCORE_HOME_SIZE = 96 };

typedef enum {
    TABLE_ALL_TIME,
    TABLE_DAILY,
    TABLE_PERSONAL,   // Every finished dungeon run of this player's, ranked or not.
    TABLE_BEST_TIMES, // The quickest win of each challenge level.
    TABLE_COUNT,
} ScoreTable;

typedef struct {
    ScoreTable table;
    RunClass run_class; // Not for TABLE_PERSONAL.
    const char *date;   // For TABLE_DAILY.
    int most_rows;
} ScoreQuery;

typedef struct {
    char home[SCORE_HOME_SIZE]; // With the record's id, the way to the replay.
    RunRecord record;
} Score;

typedef struct {
    Score *all; // Best first. Release it with free().
    int count;
} Scores;

// Call it before a run's last save. From then on its score cannot be lost: if this process never
// files it, the next one to open the tables does.
bool scores_promise(const Store *store, int run_id, Problem *problem);
// Files every promised score, and gives this run's rank in its table: 0 if it has none.
bool scores_file(const Store *store, const RunRecord *record, int *rank, Problem *problem);
bool scores_read(const Store *store, const ScoreQuery *query, Scores *scores, Problem *problem);
