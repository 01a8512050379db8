#include "underheel/store/scores.h"

#include <errno.h>
#include <unistd.h>

#include "underheel/base/memory.h"
#include "underheel/store/score_database.h"
#include "underheel/store/world_json.h"

// Every query is given the same parameters, and takes those that it needs.
enum { CLASS_PARAMETER = 1, DATE_PARAMETER, HOME_PARAMETER, NUMBER_PARAMETER };

#define SELECT_SCORES "SELECT home, run, record FROM scores "
#define BEST_FIRST " ORDER BY score DESC, rowid LIMIT ?4"

static const char *const table_queries[TABLE_COUNT] = {
    [TABLE_ALL_TIME] = SELECT_SCORES "WHERE level = '' AND class = ?1" BEST_FIRST,
    [TABLE_DAILY] = SELECT_SCORES "WHERE daily = ?2 AND class = ?1" BEST_FIRST,
    [TABLE_PERSONAL] = SELECT_SCORES "WHERE home = ?3 AND level = ''" BEST_FIRST,
    [TABLE_BEST_TIMES] = "SELECT home, run, record, min(winning_ticks) FROM scores"
                         " WHERE class = ?1 AND winning_ticks IS NOT NULL"
                         " GROUP BY level ORDER BY level LIMIT ?4",
};

// No row if the run is unranked or not yet filed. A tie goes to whoever was first.
static const char rank_query[] =
    "SELECT 1 + CASE WHEN level != '' THEN"
    "  (SELECT count(*) FROM scores WHERE class = own.class AND level = own.level"
    "   AND winning_ticks IS NOT NULL AND (winning_ticks, rowid) < (own.winning_ticks, own.rowid))"
    " WHEN daily != '' THEN"
    "  (SELECT count(*) FROM scores WHERE daily = own.daily AND class = own.class"
    "   AND score >= own.score AND (score > own.score OR rowid < own.rowid))"
    " ELSE"
    "  (SELECT count(*) FROM scores WHERE level = '' AND class = own.class"
    "   AND score >= own.score AND (score > own.score OR rowid < own.rowid))"
    " END FROM scores AS own WHERE home = ?3 AND run = ?4 AND class = ?1"
    " AND (level = '' OR winning_ticks IS NOT NULL) ORDER BY started_at DESC LIMIT 1";

typedef struct {
    const char *sql;
    const Store *store;
    RunClass run_class;
    const char *date;
    int number;
    void (*take_row)(sqlite3_stmt *row, void *result);
    void *result;
} Request;

static bool ask(sqlite3 *database, void *context) {
    const Request *request = context;
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(database, request->sql, -1, &statement, NULL) != SQLITE_OK) {
        return false;
    }
    sqlite3_bind_text(statement, CLASS_PARAMETER, run_class_name(request->run_class), -1,
                      SQLITE_STATIC);
    sqlite3_bind_text(statement, DATE_PARAMETER, request->date, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, HOME_PARAMETER, request->store->home, -1, SQLITE_STATIC);
    sqlite3_bind_int(statement, NUMBER_PARAMETER, request->number);
    while (sqlite3_step(statement) == SQLITE_ROW) {
        request->take_row(statement, request->result);
    }
    return sqlite3_finalize(statement) == SQLITE_OK;
}

static void take_rank(sqlite3_stmt *row, void *rank) {
    *(int *)rank = sqlite3_column_int(row, 0);
}

bool scores_file(const Store *store, const RunRecord *record, int *rank, Problem *problem) {
    Request request = {.sql = rank_query,
                       .store = store,
                       .run_class = record->run_class,
                       .number = record->run_class != CLASS_UNRANKED ? record->id : 0,
                       .take_row = take_rank,
                       .result = rank};
    *rank = 0;
    return score_database_use(store, ask, &request, problem);
}

static Text column_text(sqlite3_stmt *row, int column) {
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text_of(text != NULL ? text : "");
}

static void take_score(sqlite3_stmt *row, void *result) {
    Scores *scores = result;
    Score score = {.record.id = sqlite3_column_int(row, 1)};
    json_t *json = json_loads(column_text(row, 2).start, 0, NULL);
    Problem ignored;
    text_copy_printable(score.home, sizeof score.home, column_text(row, 0));
    if (run_record_from_json(&score.record, json, &ignored)) {
        scores->all = memory_resize(scores->all, (size_t)(scores->count + 1) * sizeof score);
        scores->all[scores->count++] = score;
    }
    json_decref(json);
}

static bool ask_for_scores(sqlite3 *database, void *context) {
    // A damaged database may have given some rows before this second try.
    Scores *scores = ((const Request *)context)->result;
    scores->count = 0;
    return ask(database, context);
}

bool scores_read(const Store *store, const ScoreQuery *query, Scores *scores, Problem *problem) {
    Request request = {.sql = table_queries[query->table],
                       .store = store,
                       .run_class = query->run_class,
                       .date = query->date,
                       .number = query->most_rows,
                       .take_row = take_score,
                       .result = scores};
    *scores = (Scores){0};
    const bool has_never_played = access(store->root, F_OK) != 0 && errno == ENOENT;
    return has_never_played || score_database_use(store, ask_for_scores, &request, problem);
}
