#include "underheel/store/standings.h"

#include <stdlib.h>

#include "store/score_database.h"
#include "store/score_rows.h"
#include "underheel/store/calendar.h"

// Every query is given the same parameters, and takes those that it needs.
enum { PLAYER_PARAMETER = 1, WEEK_PARAMETER, MONDAY_PARAMETER, SUNDAY_PARAMETER };
enum { COUNT_COLUMN = 4, TOTAL_COLUMN };

#define GROUPS(key, filter, order)                                                                 \
    "SELECT home, player_id, run, record, members, total FROM (SELECT rowid AS id,"                \
    "  row_number() OVER (grouped ORDER BY score DESC, rowid) AS place,"                           \
    "  count(*) OVER grouped AS members, sum(score) OVER grouped AS total,"                        \
    "  min(rowid) OVER grouped AS opener, max(rowid) OVER grouped AS closer"                       \
    "  FROM scores WHERE class != 'unranked' AND level = '' AND " filter                           \
    "  WINDOW grouped AS (PARTITION BY " key "))"                                                  \
    " JOIN scores ON scores.rowid = id WHERE place = 1 ORDER BY " order

static const char *const group_queries[] = {
    // A week's name sorts among the days around a new year.
    [GROUPING_WEEK] = GROUPS("class, player_id",
                             "daily != '' AND (daily = ?2 OR"
                             " (daily BETWEEN ?3 AND ?4 AND daily NOT LIKE '%W%'))",
                             "class, total DESC, closer"),
    [GROUPING_DAILIES] = GROUPS("daily, rules, class", "daily != ''", "opener DESC"),
    [GROUPING_PLAYERS] = GROUPS("player_id", "mode = 'dungeon' AND party = 0", "score DESC, id"),
};

// `rival` selects from `scores`, given the player's row as `own`.
#define OVERTAKERS(own_rows, rival)                                                                \
    SELECT_SCORES "WHERE player_id != ?1 AND rowid IN (SELECT (" rival ") FROM scores AS own"      \
                  " WHERE player_id = ?1 AND class != 'unranked' AND " own_rows ")"                \
                  " ORDER BY rowid DESC LIMIT 8"
#define SAME_TABLE " FROM scores WHERE rules = own.rules AND class = own.class"

// The first better row comes after the player's only if theirs led until then.
static const char *const overtaker_queries[] = {
    [OVERTAKEN_AT_DAILY] =
        OVERTAKERS("daily != ''", "SELECT max(rowid)" SAME_TABLE " AND daily = own.daily"
                                  " AND score > own.score AND rowid > own.rowid"),
    [OVERTAKEN_AT_LEVEL] =
        OVERTAKERS("winning_ticks IS NOT NULL",
                   "SELECT iif(min(rowid) > own.rowid, min(rowid), NULL)" SAME_TABLE
                   " AND level = own.level AND level_fingerprint = own.level_fingerprint"
                   " AND winning_ticks < own.winning_ticks"),
    [OVERTAKEN_OF_ALL_TIME] =
        OVERTAKERS("own.rowid IN (SELECT id FROM (SELECT rowid AS id, max(score) FROM scores"
                   "  WHERE player_id = ?1 AND level = '' AND party = 0"
                   "  GROUP BY rules, class, mode, difficulty))",
                   "SELECT iif(min(rowid) > own.rowid AND (own.daily = '' OR daily != own.daily),"
                   " min(rowid), NULL)" SAME_TABLE " AND level = '' AND mode = own.mode"
                   " AND difficulty = own.difficulty AND party_size = 0 AND score > own.score"),
};

typedef struct {
    const char *sql;
    const Store *store;
    Week week;
    Scores scores;
    ScoreGroups groups; // Their scores are filled in last.
} Request;

static int read_rows(sqlite3_stmt *rows, Request *request) {
    // A damaged database may have given some rows before this second try.
    request->scores.count = 0;
    request->groups.count = 0;
    while (sqlite3_step(rows) == SQLITE_ROW) {
        Score score;
        Problem ignored;
        if (!score_row_read(rows, &score, &ignored)) {
            return SQLITE_CORRUPT;
        }
        ARRAY_APPEND(request->scores.all, request->scores.count, score);
        if (sqlite3_column_count(rows) > TOTAL_COLUMN) {
            ARRAY_APPEND(request->groups.all, request->groups.count,
                         (ScoreGroup){.count = sqlite3_column_int(rows, COUNT_COLUMN),
                                      .total = sqlite3_column_int64(rows, TOTAL_COLUMN)});
        }
    }
    return SQLITE_OK;
}

static int select_rows(sqlite3 *database, void *context) {
    Request *request = context;
    const PlayerFolder player =
        player_folder_read(request->store->root, request->store->player_folder);
    sqlite3_stmt *rows = NULL;
    int code = sqlite3_prepare_v2(database, request->sql, -1, &rows, NULL);
    if (code == SQLITE_OK) {
        sqlite3_bind_text(rows, PLAYER_PARAMETER, player.player_id, -1, SQLITE_STATIC);
        sqlite3_bind_text(rows, WEEK_PARAMETER, request->week.name.text, -1, SQLITE_STATIC);
        sqlite3_bind_text(rows, MONDAY_PARAMETER, request->week.monday.text, -1, SQLITE_STATIC);
        sqlite3_bind_text(rows, SUNDAY_PARAMETER, request->week.sunday.text, -1, SQLITE_STATIC);
        code = read_rows(rows, request);
    }
    const int final_code = sqlite3_finalize(rows);
    return code != SQLITE_OK ? code : final_code;
}

static bool read_request(Request *request, Problem *problem) {
    const bool was_read = score_database_read(request->store, select_rows, request, problem);
    if (!was_read) {
        request->scores.count = 0;
        request->groups.count = 0;
    }
    scores_find_players(request->store, &request->scores);
    return was_read;
}

bool standings_read(const Store *store, Grouping grouping, const char *period, ScoreGroups *groups,
                    Problem *problem) {
    Request request = {
        .sql = group_queries[grouping], .store = store, .week = calendar_week(period)};
    const bool was_read = read_request(&request, problem);
    *groups = request.groups;
    for (int i = 0; i < groups->count; i++) {
        ScoreGroup *group = &groups->all[i];
        group->best = request.scores.all[i];
        const bool follows =
            i > 0 && group[-1].best.record.run_class == group->best.record.run_class;
        group->place = follows ? group[-1].place + 1 : 1;
    }
    free(request.scores.all);
    return was_read;
}

bool standings_read_overtakers(const Store *store, OvertakenAt where, Scores *rivals,
                               Problem *problem) {
    Request request = {.sql = overtaker_queries[where], .store = store};
    const bool was_read = read_request(&request, problem);
    *rivals = request.scores;
    return was_read;
}
