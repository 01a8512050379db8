#include "store/score_database.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/score_update.h"
#include "underheel/io/file.h"

// Short, so that leaving the game never hangs. What is not filed now is filed next time.
enum { BUSY_MS = 600 };

typedef enum {
    DATABASE_DONE,
    DATABASE_FAILED,
    DATABASE_DAMAGED, // A database that is built afresh may do better.
} DatabaseResult;

typedef struct {
    const Store *store;
    ScoreWork *work;
    void *context;
    PendingScores pending;
} Job;

static bool open_database(const Store *store, const char *name, int flags, sqlite3 **database,
                          Problem *problem) {
    return (sqlite3_open_v2(name, database, flags, NULL) == SQLITE_OK &&
            sqlite3_busy_timeout(*database, BUSY_MS) == SQLITE_OK) ||
           score_database_problem(*database, store, problem);
}

static DatabaseResult failure_of(sqlite3 *database) {
    const int code = sqlite3_errcode(database);
    return code == SQLITE_NOTADB || code == SQLITE_CORRUPT ? DATABASE_DAMAGED : DATABASE_FAILED;
}

static DatabaseResult do_work(const Job *job, sqlite3 *database, Problem *problem) {
    const int code = job->work(database, job->context);
    if (code == SQLITE_OK) {
        return DATABASE_DONE;
    }
    const Path path = score_database_path(job->store);
    problem_set(problem, 0, 0, "cannot use the scores: %s", sqlite3_errstr(code));
    problem_in_file(problem, path.text);
    return code == SQLITE_CORRUPT ? DATABASE_DAMAGED : DATABASE_FAILED;
}

// Another user's database in this user's folder, as root may leave one, becomes this user's.
static void adopt_file(const char *path) {
    struct stat status;
    Buffer contents = {0};
    Problem ignored;
    if (access(path, W_OK) != 0 && errno == EACCES && stat(path, &status) == 0 &&
        status.st_uid != geteuid() &&
        file_read(path, (size_t)status.st_size, &contents, &ignored)) {
        file_replace(path, buffer_text(&contents), &ignored);
    }
    buffer_free(&contents);
}

static DatabaseResult write_stored(Job *job, const char *path, Problem *problem) {
    ScoreUpdate update = {.store = job->store, .pending = &job->pending, .writes_files = true};
    const bool is_current =
        open_database(job->store, path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE,
                      &update.database, problem) &&
        (!score_update_is_needed(&update) || score_update_run(&update, problem));
    if (is_current) {
        pending_scores_remove_notes(&job->pending);
    }
    const DatabaseResult result =
        is_current ? do_work(job, update.database, problem) : failure_of(update.database);
    sqlite3_close(update.database);
    return result;
}

bool score_database_write(const Store *store, ScoreWork *work, void *context, Problem *problem) {
    if (!file_make_folders(store->root, problem)) {
        return false;
    }
    const Path path = score_database_path(store);
    adopt_file(path.text);
    Job job = {.store = store, .work = work, .context = context};
    // This verifies recordings, so it comes before the database is locked.
    job.pending = pending_scores_read(store);
    DatabaseResult result = write_stored(&job, path.text, problem);
    if (result == DATABASE_DAMAGED) {
        file_rename_damaged(path.text);
        result = write_stored(&job, path.text, problem);
    }
    pending_scores_free(&job.pending);
    return result == DATABASE_DONE;
}

static bool copy_database(sqlite3 *from, sqlite3 *to) {
    sqlite3_backup *backup = sqlite3_backup_init(to, "main", from, "main");
    const bool copied = backup != NULL && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
    sqlite3_backup_finish(backup);
    return copied;
}

// Updates a copy of the original, or else an empty database, and works on that.
static DatabaseResult read_copy(Job *job, sqlite3 *original, Problem *problem) {
    ScoreUpdate update = {.store = job->store, .pending = &job->pending};
    DatabaseResult result = DATABASE_DAMAGED;
    if (open_database(job->store, ":memory:", SQLITE_OPEN_READWRITE, &update.database, problem) &&
        (original == NULL || copy_database(original, update.database))) {
        result = score_update_run(&update, problem) ? do_work(job, update.database, problem)
                                                    : failure_of(update.database);
    }
    sqlite3_close(update.database);
    return result;
}

static DatabaseResult read_stored(Job *job, Problem *problem) {
    const Path path = score_database_path(job->store);
    ScoreUpdate update = {.store = job->store, .pending = &job->pending};
    DatabaseResult result = DATABASE_DAMAGED;
    if (open_database(job->store, path.text, SQLITE_OPEN_READONLY, &update.database, problem)) {
        result = score_update_is_needed(&update) ? read_copy(job, update.database, problem)
                                                 : do_work(job, update.database, problem);
    }
    sqlite3_close(update.database);
    return result;
}

bool score_database_read(const Store *store, ScoreWork *work, void *context, Problem *problem) {
    if (access(store->root, R_OK | X_OK) != 0 && errno != ENOENT) {
        return file_problem(problem, store->root, "read the scores");
    }
    Job job = {.store = store, .work = work, .context = context};
    job.pending = pending_scores_read(store);
    DatabaseResult result = read_stored(&job, problem);
    if (result == DATABASE_DAMAGED) {
        result = read_copy(&job, NULL, problem);
    }
    pending_scores_free(&job.pending);
    return result == DATABASE_DONE;
}
