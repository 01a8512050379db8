#include "store/score_rows.h"

#include "store/record_scan.h"
#include "underheel/store/world_json.h"

// `record` is the run's record as JSON. The columns after `run` are there to sort by.
const char score_rows_schema[] =
    "CREATE TABLE scores ("
    " home TEXT NOT NULL, player_id TEXT NOT NULL, run INTEGER NOT NULL,"
    " started_at INTEGER NOT NULL, rules INTEGER NOT NULL, class TEXT NOT NULL,"
    " daily TEXT NOT NULL, level TEXT NOT NULL, score INTEGER NOT NULL, winning_ticks INTEGER,"
    " mode TEXT NOT NULL, difficulty INTEGER NOT NULL, level_fingerprint INTEGER NOT NULL,"
    " party INTEGER NOT NULL, party_size INTEGER NOT NULL, ticks INTEGER NOT NULL,"
    " record TEXT NOT NULL,"
    " UNIQUE (run, started_at, player_id));"
    "CREATE INDEX all_time ON scores (rules, level, class, mode, difficulty, party_size, score "
    "DESC);"
    "CREATE INDEX copies ON scores (party) WHERE party != 0;"
    "CREATE INDEX daily ON scores (rules, daily, class, score DESC);"
    "CREATE INDEX by_day ON scores (daily) WHERE daily != '';"
    "CREATE INDEX personal ON scores (player_id, rules, level, mode, score DESC);"
    "CREATE INDEX best_times ON scores (class, level_fingerprint, rules, level, winning_ticks)"
    " WHERE winning_ticks IS NOT NULL;";

// Binds the score's columns from ?1, as far as the statement has parameters.
static sqlite3_stmt *prepare_for(sqlite3 *database, const char *sql, const Score *score) {
    const RunRecord *record = &score->record;
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(database, sql, -1, &statement, NULL) != SQLITE_OK) {
        return NULL;
    }
    Buffer json = {0};
    fields_add_json(&json, run_record_fields, record);
    int column = 0;
    sqlite3_bind_text(statement, ++column, score->player_folder.path, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, ++column, score->player_folder.player_id, -1, SQLITE_STATIC);
    sqlite3_bind_int(statement, ++column, record->id);
    sqlite3_bind_int64(statement, ++column, record->started_at);
    sqlite3_bind_int(statement, ++column, record->rules);
    sqlite3_bind_text(statement, ++column, run_class_name(record->run_class), -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, ++column, record->daily, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, ++column, record->level, -1, SQLITE_STATIC);
    sqlite3_bind_int64(statement, ++column, record->score);
    sqlite3_bind_int64(statement, ++column,
                       record->is_challenge && record->status == STATUS_WON ? record->tick : 0);
    sqlite3_bind_text(statement, ++column, mode_types[record->mode].name, -1, SQLITE_STATIC);
    sqlite3_bind_int(statement, ++column, record->difficulty);
    sqlite3_bind_int64(statement, ++column, (int64_t)record->level_fingerprint);
    sqlite3_bind_int64(statement, ++column, (int64_t)record->party.id);
    sqlite3_bind_int(statement, ++column, record->party.size);
    sqlite3_bind_int64(statement, ++column, record->tick);
    sqlite3_bind_text(statement, ++column, json.bytes, -1, free);
    return statement;
}

static bool steps_to(int outcome, sqlite3_stmt *statement) {
    const bool reached = statement != NULL && sqlite3_step(statement) == outcome;
    sqlite3_finalize(statement);
    return reached;
}

bool score_row_insert(sqlite3 *database, const Score *score) {
    static const char sql[] =
        "INSERT OR IGNORE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULLIF(?, 0),"
        " ?, ?, ?, ?, ?, ?, ?)";
    return steps_to(SQLITE_DONE, prepare_for(database, sql, score));
}

bool score_row_exists(sqlite3 *database, const Score *score) {
    static const char sql[] = "SELECT 1 FROM scores WHERE run = ?3 AND started_at = ?4"
                              " AND (player_id = ?2 OR (home = ?1 AND score = ?9))";
    return steps_to(SQLITE_ROW, prepare_for(database, sql, score));
}

static Text column_text(sqlite3_stmt *row, int column) {
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text_of(text != NULL ? text : "");
}

bool score_row_read(sqlite3_stmt *row, Score *score, Problem *problem) {
    *score = (Score){.record.id = sqlite3_column_int(row, 2)};
    text_copy_printable(score->player_folder.path, PLAYER_FOLDER_SIZE, column_text(row, 0));
    text_copy_printable(score->player_folder.player_id, PLAYER_FOLDER_SIZE, column_text(row, 1));
    Text rest = column_text(row, 3);
    if (record_scan(run_record_fields, &score->record, &rest) && rest.length == 0) {
        return true;
    }
    json_t *json = json_parse(column_text(row, 3), fields_most_values(run_record_fields), problem);
    const bool is_good = json != NULL && run_record_from_json(&score->record, json, problem);
    json_decref(json);
    return is_good;
}

int score_rows_read_all(sqlite3_stmt *rows, Scores *scores) {
    int code = SQLITE_OK;
    while (code == SQLITE_OK && sqlite3_step(rows) == SQLITE_ROW) {
        Score score;
        Problem ignored;
        code = score_row_read(rows, &score, &ignored) ? SQLITE_OK : SQLITE_CORRUPT;
        ARRAY_APPEND(scores->all, scores->count, score);
    }
    const int final_code = sqlite3_reset(rows);
    return code != SQLITE_OK ? code : final_code;
}

bool score_rows_follow_rename(sqlite3 *database, const char *root, const Score *score) {
    static const char find[] = SELECT_SCORES "WHERE run = ?3 AND started_at = ?4"
                                             " AND player_id = home AND home != ?1";
    static const char move[] =
        "UPDATE OR IGNORE scores SET home = ?1, player_id = ?2 WHERE player_id = ?18";
    enum { OLD_ID_PARAMETER = 18 };
    sqlite3_stmt *rows = prepare_for(database, find, score);
    Score filed;
    Problem ignored;
    bool is_found = false;
    while (!is_found && sqlite3_step(rows) == SQLITE_ROW) {
        is_found = score_row_read(rows, &filed, &ignored) &&
                   filed.record.hash == score->record.hash &&
                   !player_folder_exists(root, &filed.player_folder);
    }
    sqlite3_finalize(rows);
    if (!is_found) {
        return true;
    }
    sqlite3_stmt *update = prepare_for(database, move, score);
    sqlite3_bind_text(update, OLD_ID_PARAMETER, filed.player_folder.player_id, -1, SQLITE_STATIC);
    return steps_to(SQLITE_DONE, update);
}
