#include "underheel/store/score_database.h"

#include <dirent.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "underheel/base/hash.h"
#include "underheel/base/phrase.h"
#include "underheel/io/file.h"
#include "underheel/store/runs.h"
#include "underheel/store/scores.h"
#include "underheel/store/world_json.h"

// Short, so that leaving the game never hangs. What is not filed now is filed next time.
enum { BUSY_MS = 600 };

// `record` is the run's record as JSON. The other columns are there to sort by.
static const char schema[] =
    "CREATE TABLE IF NOT EXISTS scores ("
    " home TEXT NOT NULL, run INTEGER NOT NULL, started_at INTEGER NOT NULL, class TEXT NOT NULL,"
    " daily TEXT NOT NULL, level TEXT NOT NULL, score INTEGER NOT NULL, winning_ticks INTEGER,"
    " record TEXT NOT NULL, UNIQUE (home, run, started_at));"
    "CREATE INDEX IF NOT EXISTS all_time ON scores (level, class, score DESC);"
    "CREATE INDEX IF NOT EXISTS daily ON scores (daily, class, score DESC);"
    "CREATE INDEX IF NOT EXISTS personal ON scores (home, level, score DESC);"
    "CREATE INDEX IF NOT EXISTS best_times ON scores (class, level, winning_ticks)"
    " WHERE winning_ticks IS NOT NULL;";

static bool database_problem(sqlite3 *database, Problem *problem) {
    const char *path = sqlite3_db_filename(database, "main");
    problem_set(problem, 0, 0, "cannot use the scores: %s", sqlite3_errmsg(database));
    return problem_in_file(problem, path != NULL ? path : "");
}

static Path promises_folder(const Store *store) {
    return path_of("%s/unfiled", store->root);
}

static Path run_from_root(const char *home, int run_id) {
    return path_of("%s/runs/%d", home, run_id);
}

// A promise is a file that holds the path of the run's folder, from the root.
bool scores_promise(const Store *store, int run_id, Problem *problem) {
    const Path folder = promises_folder(store);
    const Path promise =
        path_of("%s/%016" PRIx64 "-%d", folder.text, hash_text(0, text_of(store->home)), run_id);
    const Path run = run_from_root(store->home, run_id);
    return file_make_folders(folder.text, problem) &&
           file_replace(promise.text, text_of(run.text), problem);
}

static bool insert(sqlite3 *database, const Store *store, RunRecord *record) {
    const Path recording = runs_recording_path(store, record->id, record->stretch);
    if (record->run_class != CLASS_UNRANKED && store->verifies != NULL &&
        !store->verifies(recording.text)) {
        record->run_class = CLASS_UNRANKED;
    }
    Buffer json = {0};
    record_add_json(&json, run_record_fields, record);
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(database,
                       "INSERT OR IGNORE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, NULLIF(?, 0), ?)",
                       -1, &statement, NULL);
    int column = 0;
    sqlite3_bind_text(statement, ++column, store->home, -1, SQLITE_STATIC);
    sqlite3_bind_int(statement, ++column, record->id);
    sqlite3_bind_int64(statement, ++column, record->started_at);
    sqlite3_bind_text(statement, ++column, run_class_name(record->run_class), -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, ++column, record->daily, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, ++column, record->level, -1, SQLITE_STATIC);
    sqlite3_bind_int64(statement, ++column, record->score);
    sqlite3_bind_int64(statement, ++column,
                       record->is_challenge && record->status == STATUS_WON ? record->tick : 0);
    sqlite3_bind_text(statement, ++column, json.bytes, -1, free);
    const bool inserted = sqlite3_step(statement) == SQLITE_DONE;
    sqlite3_finalize(statement);
    return inserted;
}

// `run` is as run_from_root gives it. False if its score is still owed.
static bool file_run(sqlite3 *database, const Store *store, const char *run) {
    const char *slash = strrchr(run, '/');
    const int home_length = slash != NULL ? (int)(slash - run) - (int)strlen("/runs") : 0;
    int64_t id = 0;
    if (home_length <= 0 || !text_to_integer(text_of(slash + 1), &id) || id <= 0 || id > INT_MAX) {
        return true;
    }
    const Path home = path_of("%.*s", home_length, run);
    const Store owner = {.root = store->root, .home = home.text, .verifies = store->verifies};
    Problem ignored;
    StoredRun stored = runs_peek(&owner, (int)id, &ignored);
    if (stored.state != SAVE_GOOD) {
        // A missing save may be on its way, unless its folder has gone.
        const Path folder = store_run_folder(&owner, (int)id);
        return stored.state == SAVE_DAMAGED || access(folder.text, F_OK) != 0;
    }
    return stored.header.record.status != STATUS_PLAYING &&
           insert(database, &owner, &stored.header.record);
}

static void keep_promises(sqlite3 *database, const Store *store) {
    const Path path = promises_folder(store);
    DIR *folder = opendir(path.text);
    if (folder == NULL) {
        return;
    }
    Buffer run = {0};
    Problem ignored;
    for (const struct dirent *entry = readdir(folder);
         entry != NULL && sqlite3_errcode(database) != SQLITE_BUSY; entry = readdir(folder)) {
        const Path promise = path_of("%s/%s", path.text, entry->d_name);
        const bool is_draft = strchr(entry->d_name, '.') != NULL;
        if (!is_draft && file_read(promise.text, PATH_MAX, &run, &ignored) &&
            file_run(database, store, run.bytes)) {
            unlink(promise.text);
        }
    }
    buffer_free(&run);
    closedir(folder);
}

static void file_home(sqlite3 *database, const Store *store, const char *home) {
    const RunIds ids = runs_list(&(Store){.root = store->root, .home = home});
    for (int i = ids.count - 1; i >= 0; i--) {
        const Path run = run_from_root(home, ids.all[i]);
        file_run(database, store, run.text);
    }
    free(ids.all);
}

// A new database starts from every run that there is, so losing one loses no score.
static void file_every_run(sqlite3 *database, const Store *store) {
    const Path path = path_of("%s/%s", store->root, STORE_GUESTS_FOLDER);
    file_home(database, store, ".");
    DIR *guests = opendir(path.text);
    if (guests == NULL) {
        return;
    }
    for (const struct dirent *entry = readdir(guests); entry != NULL; entry = readdir(guests)) {
        const Path home = path_of("%s/%s", STORE_GUESTS_FOLDER, entry->d_name);
        if (entry->d_name[0] != '.') {
            file_home(database, store, home.text);
        }
    }
    closedir(guests);
}

static int note_format(void *format, int count, char **values, char **names) {
    (void)names;
    int64_t value = 0;
    if (count == 1 && text_to_integer(text_of(values[0]), &value)) {
        *(int64_t *)format = value;
    }
    return SQLITE_OK;
}

static bool run_sql(sqlite3 *database, const char *sql) {
    return sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK;
}

static bool prepare(sqlite3 *database, const Store *store, Problem *problem) {
    int64_t format = 0;
    sqlite3_busy_timeout(database, BUSY_MS);
    if (sqlite3_exec(database, "PRAGMA user_version", note_format, &format, NULL) != SQLITE_OK) {
        return database_problem(database, problem);
    }
    if (format > SCORES_FORMAT) {
        problem_set(problem, 0, 0, "a newer Underheel wrote these scores; upgrade to use them");
        return problem_in_file(problem, sqlite3_db_filename(database, "main"));
    }
    if (format == SCORES_FORMAT) {
        return true;
    }
    if (!run_sql(database, "BEGIN IMMEDIATE") || !run_sql(database, schema)) {
        return database_problem(database, problem);
    }
    file_every_run(database, store);
    const Phrase finish = phrase_of("PRAGMA user_version = %d; COMMIT", SCORES_FORMAT);
    return run_sql(database, finish.text) || database_problem(database, problem);
}

bool score_database_use(const Store *store, ScoreWork *work, void *context, Problem *problem) {
    const Path path = path_of("%s/scores.sqlite", store->root);
    bool done = false;
    bool worth_trying = file_make_folders(store->root, problem);
    for (int tries = 0; tries < 2 && worth_trying; tries++) {
        sqlite3 *database = NULL;
        if (sqlite3_open(path.text, &database) != SQLITE_OK) {
            database_problem(database, problem);
        } else if (prepare(database, store, problem)) {
            keep_promises(database, store);
            done = work(database, context) || database_problem(database, problem);
        }
        const int code = sqlite3_errcode(database);
        sqlite3_close(database);
        worth_trying = !done && (code == SQLITE_NOTADB || code == SQLITE_CORRUPT);
        if (worth_trying) {
            file_keep_aside(path.text);
        }
    }
    return done;
}
