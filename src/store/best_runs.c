#include "underheel/store/best_runs.h"

#include <stdlib.h>
#include <string.h>

#include "store/score_database.h"
#include "store/score_rows.h"

// Every query is given the same parameters, and takes those that it needs.
enum {
    CLASS_PARAMETER = 1,
    PLAYER_PARAMETER,
    FINGERPRINT_PARAMETER,
    DATE_PARAMETER,
    RULES_PARAMETER
};

#define WINS "WHERE class = ?1 AND winning_ticks IS NOT NULL"
#define FIRST_FEW ", rowid LIMIT 8"

static const char own_times_query[] =
    "SELECT level, level_fingerprint, min(winning_ticks) FROM scores " WINS
    " AND player_id = ?2 GROUP BY level, level_fingerprint";
static const char own_wins_query[] = SELECT_SCORES WINS
    " AND level_fingerprint = ?3 AND player_id = ?2 ORDER BY winning_ticks" FIRST_FEW;
static const char leading_wins_query[] =
    SELECT_SCORES WINS " AND level_fingerprint = ?3 ORDER BY rules DESC, winning_ticks" FIRST_FEW;
static const char table_query[] = SELECT_SCORES
    "WHERE rowid IN (SELECT id FROM (SELECT rowid AS id, row_number() OVER"
    "  (PARTITION BY player_id ORDER BY winning_ticks, rowid) AS place FROM scores " WINS
    "  AND level_fingerprint = ?3 AND rules = ?5) WHERE place = 1)"
    " ORDER BY winning_ticks, rowid LIMIT 100";
static const char own_dailies_query[] =
    SELECT_SCORES "WHERE player_id = ?2 AND daily = ?4 ORDER BY score DESC" FIRST_FEW;
static const char leading_dailies_query[] =
    SELECT_SCORES "WHERE class = ?1 AND daily = ?4 ORDER BY rules DESC, score DESC" FIRST_FEW;

typedef struct {
    const char *sql;
    const Store *store;
    RunClass run_class;
    const RunRecord *run;
    LevelBest *levels;
    int level_count;
    Scores rivals;
} Request;

static int prepare(sqlite3 *database, const Request *request, sqlite3_stmt **rows) {
    const int code = sqlite3_prepare_v2(database, request->sql, -1, rows, NULL);
    if (code != SQLITE_OK) {
        return code;
    }
    const Store *store = request->store;
    const PlayerFolder player_folder = player_folder_read(store->root, store->player_folder);
    sqlite3_bind_text(*rows, CLASS_PARAMETER, run_class_name(request->run_class), -1,
                      SQLITE_STATIC);
    sqlite3_bind_text(*rows, PLAYER_PARAMETER, strdup(player_folder.player_id), -1, free);
    sqlite3_bind_int(*rows, RULES_PARAMETER, RULES_NUMBER);
    if (request->run != NULL) {
        sqlite3_bind_int64(*rows, FINGERPRINT_PARAMETER, (int64_t)request->run->level_fingerprint);
        sqlite3_bind_text(*rows, DATE_PARAMETER, request->run->daily, -1, SQLITE_STATIC);
    }
    return SQLITE_OK;
}

// A win from the first release has no fingerprint, and counts for the challenge of its name.
static void count_time(sqlite3_stmt *row, LevelBest *level) {
    const char *name = (const char *)sqlite3_column_text(row, 0);
    const uint64_t fingerprint = (uint64_t)sqlite3_column_int64(row, 1);
    const int64_t ticks = sqlite3_column_int64(row, 2);
    const bool is_same_level = fingerprint != 0 ? fingerprint == level->fingerprint
                                                : name != NULL && strcmp(name, level->name) == 0;
    if (is_same_level && (level->ticks == 0 || ticks < level->ticks)) {
        level->ticks = ticks;
    }
}

static int select_times(sqlite3 *database, void *context) {
    const Request *request = context;
    sqlite3_stmt *rows = NULL;
    const int code = prepare(database, request, &rows);
    while (code == SQLITE_OK && sqlite3_step(rows) == SQLITE_ROW) {
        for (int i = 0; i < request->level_count; i++) {
            count_time(rows, &request->levels[i]);
        }
    }
    return code != SQLITE_OK ? code : sqlite3_finalize(rows);
}

bool best_runs_read_times(const Store *store, RunClass run_class, LevelBest *levels, int count,
                          Problem *problem) {
    Request request = {.sql = own_times_query,
                       .store = store,
                       .run_class = run_class,
                       .levels = levels,
                       .level_count = count};
    return score_database_read(store, select_times, &request, problem);
}

static int select_rivals(sqlite3 *database, void *context) {
    Request *request = context;
    // A damaged database may have given some rows before this second try.
    free(request->rivals.all);
    request->rivals = (Scores){0};
    sqlite3_stmt *rows = NULL;
    const int code = prepare(database, request, &rows);
    const int read_code = code != SQLITE_OK ? code : score_rows_read_all(rows, &request->rivals);
    sqlite3_finalize(rows);
    return read_code;
}

bool best_runs_read_rivals(const Store *store, const RunRecord *run, RunClass run_class,
                           bool are_own, Scores *rivals, Problem *problem) {
    const char *of_daily = are_own ? own_dailies_query : leading_dailies_query;
    const char *of_level = are_own ? own_wins_query : leading_wins_query;
    Request request = {.sql = run_record_is_daily(run) ? of_daily : of_level,
                       .store = store,
                       .run_class = run_class,
                       .run = run};
    const bool was_read = score_database_read(store, select_rivals, &request, problem);
    *rivals = request.rivals;
    return was_read;
}

bool best_runs_read_table(const Store *store, uint64_t fingerprint, RunClass run_class,
                          Scores *times, Problem *problem) {
    const RunRecord run = {.level_fingerprint = fingerprint};
    Request request = {.sql = table_query, .store = store, .run_class = run_class, .run = &run};
    const bool was_read = score_database_read(store, select_rivals, &request, problem);
    *times = request.rivals;
    return was_read;
}
