#include "underheel/store/strikes.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "store/score_database.h"
#include "store/score_rows.h"
#include "store/strike_rows.h"
#include "underheel/io/file.h"

typedef struct {
    const Store *owner;
    int run_id; // 0 for all.
    Scores found;
} Search;

static int select_scores(sqlite3 *database, void *context) {
    static const char sql[] = SELECT_SCORES "WHERE player_id = ?1 AND ?2 IN (0, run)"
                                            " ORDER BY rowid DESC LIMIT iif(?2, 1, -1)";
    Search *search = context;
    // Filing may just have given the folder its id.
    const PlayerFolder player =
        player_folder_read(search->owner->root, search->owner->player_folder);
    sqlite3_stmt *rows = NULL;
    int code = sqlite3_prepare_v2(database, sql, -1, &rows, NULL);
    sqlite3_bind_text(rows, 1, player.player_id, -1, SQLITE_STATIC);
    sqlite3_bind_int(rows, 2, search->run_id);
    search->found.count = 0;
    code = code != SQLITE_OK ? code : score_rows_read_all(rows, &search->found);
    sqlite3_finalize(rows);
    return code;
}

static bool strike(Search *search, Problem *problem) {
    const Store *owner = search->owner;
    if (!score_database_write(owner, select_scores, search, problem)) {
        return false;
    }
    Buffer lines = {0};
    for (int i = 0; i < search->found.count; i++) {
        const Score *score = &search->found.all[i];
        buffer_format(&lines, "%d %" PRId64 " %" PRId64 " %s\n", score->record.id,
                      score->record.started_at,
                      search->run_id != 0 ? (int64_t)score->record.party.id : 0,
                      score->player_folder.player_id);
    }
    const bool is_struck = lines.length == 0 || (file_append(strike_file_path(owner->root).text,
                                                             buffer_text(&lines), problem) &&
                                                 scores_file_pending(owner, problem));
    buffer_free(&lines);
    return is_struck;
}

bool strike_run(const Store *owner, int run_id, Score *struck, Problem *problem) {
    Search search = {.owner = owner, .run_id = run_id};
    const bool is_done = strike(&search, problem);
    const bool is_struck = is_done && search.found.count > 0;
    if (is_struck) {
        *struck = search.found.all[0];
    } else if (is_done) {
        problem_set(problem, 0, 0, "that run has no score in the tables; 'scores' lists them");
    }
    free(search.found.all);
    return is_struck;
}

bool strike_player(const Store *owner, int *count, Problem *problem) {
    Search search = {.owner = owner};
    const bool is_struck = strike(&search, problem);
    *count = search.found.count;
    free(search.found.all);
    return is_struck;
}

typedef struct {
    bool (*work)(void *context, Problem *problem);
    void *context;
    Problem *problem;
    bool has_worked;
} LockedWork;

static int work_while_locked(sqlite3 *database, void *context) {
    LockedWork *locked = context;
    const int code = sqlite3_exec(database, "BEGIN IMMEDIATE", NULL, NULL, NULL);
    locked->has_worked = code == SQLITE_OK && locked->work(locked->context, locked->problem);
    return code;
}

bool scores_while_locked(const Store *store, bool (*work)(void *context, Problem *problem),
                         void *context, Problem *problem) {
    LockedWork locked = {.work = work, .context = context, .problem = problem};
    return score_database_write(store, work_while_locked, &locked, problem) && locked.has_worked;
}
