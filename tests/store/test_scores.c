#include <sqlite3.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/runs.h"
#include "../support/scratch.h"
#include "underheel/io/file.h"
#include "underheel/store/scores.h"

// Wins after a pause. Returns its rank.
static int win(const Store *store, const char *level, RunRecord record, int idle_ticks) {
    Scribe *scribe = scribe_on_level(store, level, record);
    scribe_hold(scribe, 0, idle_ticks);
    scribe_hold(scribe, BUTTON_RIGHT, 12);
    return scribe_close(scribe).rank;
}

static int count_scores(const Store *store, ScoreTable table, RunClass run_class, RunRecord *best) {
    const ScoreQuery query = {
        .table = table, .run_class = run_class, .date = "2027-01-02", .most_rows = 100};
    Scores scores;
    Problem problem;
    assert_true(scores_read(store, &query, &scores, &problem));
    if (scores.count > 0 && best != NULL) {
        *best = scores.all[0].record;
    }
    free(scores.all);
    return scores.count;
}

static void each_table_ranks_its_own(void **state) {
    const Store ann = {.root = *state, .home = "players/a"};
    const Store bob = {.root = *state, .home = "players/b"};
    const RunRecord injection = {.player = "'); DROP TABLE scores;--"};
    RunRecord best = {0};
    assert_int_equal(win(&ann, short_level, (RunRecord){0}, 0), 1);
    assert_int_equal(win(&bob, short_level, (RunRecord){0}, 0), 2);
    assert_int_equal(win(&bob, "#@$$>#\n", injection, 0), 1);
    assert_int_equal(win(&ann, "#@..>#\n", (RunRecord){.daily = "2027-01-02"}, 0), 1);
    assert_int_equal(win(&ann, short_level, (RunRecord){.run_class = CLASS_STEP}, 0), 1);
    assert_int_equal(win(&ann, short_level, (RunRecord){.run_class = CLASS_UNRANKED}, 0), 0);

    assert_int_equal(count_scores(&ann, TABLE_ALL_TIME, CLASS_LIVE, &best), 4);
    assert_string_equal(best.player, injection.player);
    assert_int_equal(count_scores(&ann, TABLE_ALL_TIME, CLASS_STEP, NULL), 1);
    assert_int_equal(count_scores(&bob, TABLE_DAILY, CLASS_LIVE, NULL), 1);
    assert_int_equal(count_scores(&ann, TABLE_PERSONAL, CLASS_LIVE, NULL), 4);
    assert_int_equal(count_scores(&bob, TABLE_PERSONAL, CLASS_LIVE, NULL), 2);
}

static void a_challenge_keeps_its_best_time(void **state) {
    const Store store = {.root = *state, .home = "."};
    const RunRecord challenge = {.level = "Sprint", .is_challenge = true};
    RunRecord best = {0};
    assert_int_equal(win(&store, short_level, challenge, 9), 1);
    assert_int_equal(win(&store, short_level, challenge, 2), 1);
    assert_int_equal(win(&store, short_level, challenge, 5), 2);
    assert_int_equal(count_scores(&store, TABLE_BEST_TIMES, CLASS_LIVE, &best), 1);
    assert_int_equal(best.tick, 14);
    assert_int_equal(count_scores(&store, TABLE_ALL_TIME, CLASS_LIVE, NULL), 0);
}

static void fifty_processes_that_finish_at_once_give_fifty_scores(void **state) {
    const Store store = {.root = *state, .home = "."};
    int gun[2];
    assert_int_equal(pipe(gun), 0);
    for (int i = 0; i < 50; i++) {
        if (fork() == 0) {
            close(gun[1]);
            const bool started = read(gun[0], &(char){0}, 1) == 0;
            win(&store, short_level, (RunRecord){0}, i);
            _exit(started ? 0 : 1);
        }
    }
    close(gun[0]);
    close(gun[1]);
    for (int status = 0; wait(&status) > 0;) {
        assert_int_equal(status, 0);
    }
    assert_int_equal(count_scores(&store, TABLE_ALL_TIME, CLASS_LIVE, NULL), 50);
}

static void a_busy_or_damaged_database_loses_nothing(void **state) {
    const Store store = {.root = *state, .home = "."};
    const Path path = store_path(&store, "scores.sqlite");
    sqlite3 *hog = NULL;
    Problem problem;
    win(&store, short_level, (RunRecord){0}, 0);
    sqlite3_open(path.text, &hog);
    assert_int_equal(sqlite3_exec(hog, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    assert_int_equal(win(&store, short_level, (RunRecord){0}, 0), 0);
    sqlite3_close(hog);
    assert_int_equal(count_scores(&store, TABLE_ALL_TIME, CLASS_LIVE, NULL), 2);

    assert_true(file_replace(
        path.text, text_of("Not a database, but long enough to be taken for a header."), &problem));
    assert_int_equal(count_scores(&store, TABLE_ALL_TIME, CLASS_LIVE, NULL), 2);
}

static void reading_no_scores_leaves_no_file(void **state) {
    const Path root = path_of("%s/unused", (const char *)*state);
    assert_int_equal(
        count_scores(&(Store){.root = root.text, .home = "."}, TABLE_ALL_TIME, CLASS_LIVE, NULL),
        0);
    assert_int_not_equal(access(root.text, F_OK), 0);
}

static bool rejects_run_two(const char *recording_path) {
    return strstr(recording_path, "/runs/2/") == NULL;
}

static void a_recording_that_does_not_verify_is_unranked(void **state) {
    const Store store = {.root = *state, .home = ".", .verifies = rejects_run_two};
    assert_int_equal(win(&store, short_level, (RunRecord){0}, 0), 1);
    assert_int_equal(win(&store, short_level, (RunRecord){0}, 0), 0);
    assert_int_equal(count_scores(&store, TABLE_ALL_TIME, CLASS_LIVE, NULL), 1);
    assert_int_equal(count_scores(&store, TABLE_PERSONAL, CLASS_LIVE, NULL), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_table_ranks_its_own),
        scratch_test(a_challenge_keeps_its_best_time),
        scratch_test(fifty_processes_that_finish_at_once_give_fifty_scores),
        scratch_test(a_busy_or_damaged_database_loses_nothing),
        scratch_test(reading_no_scores_leaves_no_file),
        scratch_test(a_recording_that_does_not_verify_is_unranked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
