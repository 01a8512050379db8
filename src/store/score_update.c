#include "store/score_update.h"

#include <inttypes.h>
#include <stdlib.h>

#include "store/progress_rows.h"
#include "store/score_log.h"
#include "store/score_rows.h"
#include "store/strike_rows.h"
#include "underheel/store/runs.h"

// `log` has one row: how much of scores.jsonl the table holds.
static const char log_schema[] = "CREATE TABLE log (bytes INTEGER NOT NULL);"
                                 "INSERT INTO log VALUES (0);";

static const char put_format_1_aside[] = "ALTER TABLE scores RENAME TO format_1;"
                                         "DROP INDEX all_time; DROP INDEX daily;"
                                         "DROP INDEX personal; DROP INDEX best_times;";

Path score_database_path(const Store *store) {
    return path_of("%s/" STORE_SCORE_DATABASE, store->root);
}

bool score_database_problem(sqlite3 *database, const Store *store, Problem *problem) {
    const Path path = score_database_path(store);
    problem_set(problem, 0, 0, "cannot use the scores: %s", sqlite3_errmsg(database));
    return problem_in_file(problem, path.text);
}

static bool fail(const ScoreUpdate *update, Problem *problem) {
    return score_database_problem(update->database, update->store, problem);
}

static bool run_sql(const ScoreUpdate *update, const char *sql, Problem *problem) {
    return sqlite3_exec(update->database, sql, NULL, NULL, NULL) == SQLITE_OK ||
           fail(update, problem);
}

// -1 after an error.
static int64_t select_number(sqlite3 *database, const char *sql) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(database, sql, -1, &statement, NULL);
    const int64_t number = statement != NULL && sqlite3_step(statement) == SQLITE_ROW
                               ? sqlite3_column_int64(statement, 0)
                               : -1;
    sqlite3_finalize(statement);
    return number;
}

bool score_update_is_needed(const ScoreUpdate *update) {
    return update->pending->scores.count > 0 || update->pending->has_lost_run ||
           select_number(update->database, "PRAGMA user_version") != SCORES_FORMAT ||
           select_number(update->database, "SELECT bytes FROM log") !=
               score_log_bytes(update->store->root) ||
           strike_rows_are_stale(update->database, update->store->root);
}

// `sql` selects as SELECT_SCORES does. A damaged row is left to be filed again from its run.
static bool select_scores(const ScoreUpdate *update, const char *sql, Scores *scores,
                          Problem *problem) {
    sqlite3_stmt *rows = NULL;
    if (sqlite3_prepare_v2(update->database, sql, -1, &rows, NULL) != SQLITE_OK) {
        return fail(update, problem);
    }
    while (sqlite3_step(rows) == SQLITE_ROW) {
        Score score;
        if (score_row_read(rows, &score, problem)) {
            ARRAY_APPEND(scores->all, scores->count, score);
        }
    }
    return sqlite3_finalize(rows) == SQLITE_OK || fail(update, problem);
}

static bool identify_player(const ScoreUpdate *update, Score *score, Problem *problem) {
    score->player_folder = player_folder_read(update->store->root, score->player_folder.path);
    return !update->writes_files ||
           player_folder_give_id(update->store->root, &score->player_folder, problem);
}

static bool insert(const void *context, const Score *score, Problem *problem) {
    const ScoreUpdate *update = context;
    return score_row_insert(update->database, score) || fail(update, problem);
}

// A row of format 1 lacks the best chain and the gear, which the run's save may still have.
static void add_deeds_of_save(const ScoreUpdate *update, Score *score) {
    const Store owner = score_owner(update->store->root, score);
    Problem ignored;
    const StoredRun run = runs_peek(&owner, score->record.id, &ignored);
    if (run.state == SAVE_GOOD && run.record.hash == score->record.hash) {
        deeds_add(&score->record.deeds, &run.record.deeds);
    }
}

static bool copy_format_1(const ScoreUpdate *update, Problem *problem) {
    Scores old = {0};
    bool good = select_scores(update, "SELECT home, home, run, record FROM format_1 ORDER BY rowid",
                              &old, problem);
    for (int i = 0; good && i < old.count; i++) {
        add_deeds_of_save(update, &old.all[i]);
        good =
            identify_player(update, &old.all[i], problem) && insert(update, &old.all[i], problem);
    }
    free(old.all);
    return good;
}

// A format 1 table beside a log is an old copy, and the log has all of it.
static bool create_tables(const ScoreUpdate *update, int64_t format, Problem *problem) {
    const bool copies = format == 1 && score_log_bytes(update->store->root) == 0;
    const Phrase set_format = phrase_of("PRAGMA user_version = %d", SCORES_FORMAT);
    return (format != 1 || run_sql(update, put_format_1_aside, problem)) &&
           run_sql(update, score_rows_schema, problem) && run_sql(update, log_schema, problem) &&
           run_sql(update, progress_rows_schema, problem) &&
           run_sql(update, strike_rows_schema, problem) &&
           (!copies || copy_format_1(update, problem)) &&
           run_sql(update, "DROP TABLE IF EXISTS format_1", problem) &&
           run_sql(update, set_format.text, problem);
}

// Adds to the pending scores each finished run that has no row.
static bool find_unfiled_runs(const ScoreUpdate *update, bool follows_renames, Problem *problem) {
    const Scores found = scores_of_every_run(update->store);
    bool good = true;
    for (int i = 0; good && i < found.count; i++) {
        Score *score = &found.all[i];
        good = identify_player(update, score, problem) &&
               (!follows_renames ||
                score_rows_follow_rename(update->database, update->store->root, score) ||
                fail(update, problem));
        if (good && !score_row_exists(update->database, score)) {
            score_verify(update->store, score);
            ARRAY_APPEND(update->pending->scores.all, update->pending->scores.count, *score);
        }
    }
    free(found.all);
    return good;
}

static int compare_first_ended(const void *first, const void *second) {
    const RunRecord *a = &((const Score *)first)->record;
    const RunRecord *b = &((const Score *)second)->record;
    if (a->saved_at_ms != b->saved_at_ms) {
        return a->saved_at_ms < b->saved_at_ms ? -1 : 1;
    }
    return a->id - b->id;
}

static bool insert_pending(const ScoreUpdate *update, Problem *problem) {
    const Scores *scores = &update->pending->scores;
    if (scores->count > 1) {
        qsort(scores->all, (size_t)scores->count, sizeof *scores->all, compare_first_ended);
    }
    bool good = true;
    for (int i = 0; good && i < scores->count; i++) {
        good = identify_player(update, &scores->all[i], problem) &&
               insert(update, &scores->all[i], problem);
    }
    return good;
}

// The end of what the log and the table both hold.
typedef struct {
    int64_t bytes;
    int64_t rowid;
} LogPosition;

// A log that is shorter than it was has been lost or cut, and will be written afresh.
static bool read_log(const ScoreUpdate *update, LogPosition *position, Problem *problem) {
    const char *root = update->store->root;
    int64_t bytes = select_number(update->database, "SELECT bytes FROM log");
    *position = (LogPosition){0};
    if (bytes < 0) {
        return fail(update, problem);
    }
    if (bytes > score_log_bytes(root)) {
        return true;
    }
    if (!score_log_read(root, &bytes, insert, update, problem)) {
        return false;
    }
    if (bytes > 0) {
        position->bytes = bytes;
        position->rowid = select_number(update->database, "SELECT max(rowid) FROM scores");
    }
    return position->rowid >= 0 || fail(update, problem);
}

static bool write_log(const ScoreUpdate *update, LogPosition position, Problem *problem) {
    const Phrase select =
        phrase_of(SELECT_SCORES "WHERE rowid > %" PRId64 " ORDER BY rowid", position.rowid);
    Scores scores = {0};
    Buffer lines = {0};
    const bool selected = select_scores(update, select.text, &scores, problem);
    for (int i = 0; i < scores.count; i++) {
        score_log_add_line(&lines, &scores.all[i]);
    }
    const Phrase note =
        phrase_of("UPDATE log SET bytes = %" PRId64, position.bytes + (int64_t)lines.length);
    // The log comes last, so that it gets no line for a row that could not be written.
    const bool written =
        selected && run_sql(update, note.text, problem) &&
        score_log_write(update->store->root, position.bytes, buffer_text(&lines), problem);
    free(scores.all);
    buffer_free(&lines);
    return written;
}

// A log that has lost a score is written afresh.
static bool delete_struck(const ScoreUpdate *update, LogPosition *logged, Problem *problem) {
    bool has_deleted = false;
    if (!strike_rows_apply(update->database, update->store->root, &has_deleted, problem)) {
        return problem->message[0] == '\0' && fail(update, problem);
    }
    *logged = has_deleted ? (LogPosition){0} : *logged;
    return true;
}

static bool keep_progress(const ScoreUpdate *update, Problem *problem) {
    return progress_rows_update(update->database) == SQLITE_OK || fail(update, problem);
}

bool score_update_run(const ScoreUpdate *update, Problem *problem) {
    if (!run_sql(update, "BEGIN IMMEDIATE", problem)) {
        return false;
    }
    const int64_t format = select_number(update->database, "PRAGMA user_version");
    if (format > SCORES_FORMAT) {
        const Path path = score_database_path(update->store);
        problem_set(problem, 0, 0, "a newer Underheel wrote these scores; upgrade to use them");
        return problem_in_file(problem, path.text);
    }
    const bool is_new = format != SCORES_FORMAT;
    LogPosition logged;
    return (!is_new || create_tables(update, format, problem)) &&
           read_log(update, &logged, problem) &&
           (!(is_new || update->pending->has_lost_run) ||
            find_unfiled_runs(update, logged.bytes == 0, problem)) &&
           insert_pending(update, problem) && delete_struck(update, &logged, problem) &&
           (!update->writes_files ||
            (keep_progress(update, problem) && write_log(update, logged, problem))) &&
           run_sql(update, "COMMIT", problem);
}
