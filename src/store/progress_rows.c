#include "store/progress_rows.h"

#include <stdlib.h>
#include <string.h>

#include "store/score_rows.h"
#include "underheel/store/runs.h"
#include "underheel/store/world_json.h"

// Each sum is of the player's scores up to `last_score`, which is a rowid. Scores are changed only
// when they move to a renamed player, or are struck.
const char progress_rows_schema[] =
    "CREATE TABLE progress (player_id TEXT PRIMARY KEY, last_score INTEGER NOT NULL,"
    " release TEXT NOT NULL, sum TEXT NOT NULL);"
    "CREATE INDEX by_player ON scores (player_id);"
    "CREATE TRIGGER moved AFTER UPDATE ON scores BEGIN DELETE FROM progress; END;";

// Another release may have other feats for a run's outcome.
#define THIS_RELEASE "'" UNDERHEEL_VERSION "'"

static sqlite3_stmt *prepare_for(sqlite3 *database, const char *sql, const char *player_id) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(database, sql, -1, &statement, NULL);
    sqlite3_bind_text(statement, 1, player_id, -1, SQLITE_STATIC);
    return statement;
}

static int finish(sqlite3 *database, sqlite3_stmt *statement) {
    return statement != NULL ? sqlite3_finalize(statement) : sqlite3_errcode(database);
}

// Returns the last score that it covers, or 0 if there is no sum to use.
static int64_t read_sum(sqlite3 *database, const char *player_id, Progress *progress) {
    static const char sql[] = "SELECT last_score, sum FROM progress"
                              " WHERE player_id = ?1 AND release = " THIS_RELEASE;
    sqlite3_stmt *row = prepare_for(database, sql, player_id);
    int64_t last_score = 0;
    if (sqlite3_step(row) == SQLITE_ROW && sqlite3_column_text(row, 1) != NULL) {
        Problem ignored;
        json_t *json = json_parse(text_of((const char *)sqlite3_column_text(row, 1)),
                                  fields_most_values(progress_fields), &ignored);
        const bool is_good = fields_from_json(progress_fields, progress, json, &ignored);
        last_score = is_good ? sqlite3_column_int64(row, 0) : 0;
        json_decref(json);
    }
    sqlite3_finalize(row);
    if (last_score == 0) {
        *progress = (Progress){0};
    }
    return last_score;
}

static void add_score(Progress *progress, const RunRecord *record) {
    if (run_record_earns(record)) {
        const RunOutcome outcome = run_record_outcome(record);
        const bool was_killed =
            record->status == STATUS_DEAD && strcmp(record->cause, CAUSE_GAVE_UP) != 0;
        progress_add_run(progress, &outcome, &record->deeds, was_killed ? record->cause : NULL);
    } else if (!run_record_is_level(record)) {
        progress->unranked_runs++;
    }
}

int progress_rows_read(sqlite3 *database, const char *player_id, Progress *progress) {
    static const char sql[] = SELECT_SCORES "WHERE player_id = ?1 AND rowid > ?2 ORDER BY rowid";
    sqlite3_stmt *rows = prepare_for(database, sql, player_id);
    sqlite3_bind_int64(rows, 2, read_sum(database, player_id, progress));
    while (sqlite3_step(rows) == SQLITE_ROW) {
        Score score;
        Problem ignored;
        if (!score_row_read(rows, &score, &ignored)) {
            sqlite3_finalize(rows);
            return SQLITE_CORRUPT;
        }
        add_score(progress, &score.record);
    }
    return finish(database, rows);
}

static int keep_sum(sqlite3 *database, const char *player_id) {
    static const char sql[] =
        "REPLACE INTO progress VALUES (?1, (SELECT max(rowid) FROM scores), " THIS_RELEASE ", ?2)";
    Progress progress;
    const int code = progress_rows_read(database, player_id, &progress);
    if (code != SQLITE_OK) {
        return code;
    }
    Buffer json = {0};
    fields_add_json(&json, progress_fields, &progress);
    sqlite3_stmt *statement = prepare_for(database, sql, player_id);
    sqlite3_bind_text(statement, 2, json.bytes, -1, free);
    sqlite3_step(statement);
    return finish(database, statement);
}

int progress_rows_update(sqlite3 *database) {
    static const char sql[] = "SELECT DISTINCT player_id FROM scores NOT INDEXED"
                              " WHERE rowid > (SELECT ifnull(max(last_score), 0) FROM progress)";
    sqlite3_stmt *players = NULL;
    int code = sqlite3_prepare_v2(database, sql, -1, &players, NULL);
    while (code == SQLITE_OK && sqlite3_step(players) == SQLITE_ROW) {
        code = keep_sum(database, (const char *)sqlite3_column_text(players, 0));
        // A damaged row is for whoever reads it to find. It must not keep others from being filed.
        code = code == SQLITE_CORRUPT ? SQLITE_OK : code;
    }
    const int final_code = sqlite3_finalize(players);
    return code != SQLITE_OK ? code : final_code;
}
