#include <sqlite3.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/pseudo_terminal.h"
#include "../support/runs.h"
#include "../support/scratch.h"
#include "underheel/game/run.h"
#include "underheel/io/file.h"
#include "underheel/replay/verify.h"
#include "underheel/store/runs.h"
#include "underheel/store/scores.h"

// Wins after a pause. Returns its rank.
static int win(const Store *store, const char *level, RunRecord record, int idle_ticks) {
    Autosave *autosave = autosave_on_level(store, level, record);
    autosave_hold(autosave, 0, idle_ticks);
    autosave_hold(autosave, BUTTON_RIGHT, 12);
    return autosave_close(autosave).rank;
}

static int count_scores(const Store *store, ScoreTable table, RunClass run_class, RunRecord *best) {
    const ScoreQuery query = {
        .table = table, .run_class = run_class, .date = "2027-01-02", .most_rows = 100};
    const Scores scores = stored_scores(store, query);
    if (scores.count > 0 && best != NULL) {
        *best = scores.all[0].record;
    }
    free(scores.all);
    return scores.count;
}

static void each_table_ranks_its_own(void **state) {
    const Store ann = {.root = *state, .player_folder = "players/a"};
    const Store bob = {.root = *state, .player_folder = "players/b"};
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

// Stands still until the run ends. Returns its place.
static int perish(const Store *store, RunOptions options) {
    World *world = world_create();
    Events events;
    options.depth = 1;
    run_start(world, &options, NULL);
    Autosave *autosave = autosave_start(store, &(RunRecord){0}, world, NULL, -1);
    while (world->run.status == STATUS_PLAYING) {
        run_step(world, (Commands){0}, &events);
        autosave_add(autosave, (Commands){0}, world, &(RunHistory){0}, CLASS_LIVE);
    }
    free(world);
    return autosave_close(autosave).rank;
}

static void each_mode_and_rank_is_verified_and_has_its_own_table(void **state) {
    const Store store = {.root = *state, .player_folder = ".", .verifies = recording_verifies};
    const RunOptions runs[] = {{.mode = MODE_HUNT, .hero = HERO_GORGON},
                               {.mode = MODE_PLUNGE, .hero = HERO_WISP},
                               {.difficulty = MAX_DIFFICULTY, .hero = HERO_ASSASSIN}};
    for (int i = 0; i < COUNT_OF(runs); i++) {
        assert_int_equal(perish(&store, runs[i]), 1);
        assert_int_equal(perish(&store, runs[i]), 2);
        const ScoreQuery query = {
            .mode = runs[i].mode, .difficulty = runs[i].difficulty, .most_rows = 9};
        const Scores scores = stored_scores(&store, query);
        assert_int_equal(scores.count, 2);
        assert_int_equal(scores.all[0].record.hero, runs[i].hero);
        free(scores.all);
    }
    assert_int_equal(count_scores(&store, TABLE_ALL_TIME, CLASS_LIVE, NULL), 0);
    assert_int_equal(count_scores(&store, TABLE_PERSONAL, CLASS_LIVE, NULL), 2);
}

static void a_challenge_keeps_its_best_time(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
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
    const Store store = {.root = *state, .player_folder = "."};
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
    const Store store = {.root = *state, .player_folder = "."};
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
    assert_int_equal(count_scores(&(Store){.root = root.text, .player_folder = "."}, TABLE_ALL_TIME,
                                  CLASS_LIVE, NULL),
                     0);
    assert_int_not_equal(access(root.text, F_OK), 0);
}

static bool rejects_run_two(const char *recording_path) {
    return strstr(recording_path, "/runs/2/") == NULL;
}

static void a_recording_that_does_not_verify_is_unranked(void **state) {
    const Store store = {.root = *state, .player_folder = ".", .verifies = rejects_run_two};
    assert_int_equal(win(&store, short_level, (RunRecord){0}, 0), 1);
    assert_int_equal(win(&store, short_level, (RunRecord){0}, 0), 0);
    assert_int_equal(count_scores(&store, TABLE_ALL_TIME, CLASS_LIVE, NULL), 1);
    assert_int_equal(count_scores(&store, TABLE_PERSONAL, CLASS_LIVE, NULL), 2);
}

static void shell(const char *folder, const char *command) {
    const Path line = path_of("cd '%s' && %s", folder, command);
    Pty *pty = pty_start(line.text);
    if (pty_await_exit(pty) != 0) {
        fail_msg("failed: %s", command);
    }
    pty_free(pty);
}

static void file_pending(const Store *store) {
    Problem problem;
    if (!scores_file_pending(store, &problem)) {
        fail_msg("%s", problem.message);
    }
}

// The names in a table, with "-" after one whose run is gone.
static void assert_names(const Store *store, ScoreQuery query, const char *wanted) {
    Buffer names = {0};
    query.most_rows = 100;
    Scores scores = stored_scores(store, query);
    scores_find_runs(store, &scores);
    buffer_add_string(&names, "");
    for (int i = 0; i < scores.count; i++) {
        buffer_format(&names, "%s%s ", scores.all[i].record.player,
                      scores.all[i].is_run_gone ? "-" : "");
    }
    assert_string_equal(names.bytes, wanted);
    buffer_free(&names);
    free(scores.all);
}

static const ScoreQuery all_time = {.table = TABLE_ALL_TIME};
static const ScoreQuery personal = {.table = TABLE_PERSONAL};

static bool rejects_all(const char *recording_path) {
    (void)recording_path;
    return false;
}

static void a_rebuild_gives_the_same_ranks(void **state) {
    Store ann = {.root = *state, .player_folder = "players/a"};
    const Store bob = {.root = *state, .player_folder = "players/b", .verifies = rejects_run_two};
    const Store cat = {.root = *state, .player_folder = "players/c"};
    win(&cat, short_level, (RunRecord){.player = "c1"}, 0);
    win(&bob, short_level, (RunRecord){.player = "b1"}, 0);
    win(&ann, short_level, (RunRecord){.player = "a1"}, 0);
    win(&bob, short_level, (RunRecord){.player = "false"}, 0);
    win(&bob, short_level, (RunRecord){.player = "b3"}, 0);
    win(&cat, short_level, (RunRecord){.player = "c", .level = "L", .is_challenge = true}, 0);
    win(&ann, short_level, (RunRecord){.player = "a", .level = "L", .is_challenge = true}, 0);
    shell(*state, "rm -r players/b/runs/1 players/c");
    // No verdict is asked for twice.
    ann.verifies = rejects_all;
    static const char *const losses[] = {
        "true",
        "rm scores.sqlite",
        "rm scores.jsonl",
        "yes | head -c 9000 >scores.sqlite",
        "truncate -s 500 scores.jsonl",
        "printf '{\"run\":9,\"ho' >>scores.jsonl && rm scores.sqlite",
        "truncate -s 8192 scores.sqlite",
    };
    for (int i = 0; i < COUNT_OF(losses); i++) {
        shell(*state, losses[i]);
        for (int pass = 0; pass < 2; pass++) {
            assert_names(&ann, all_time, "(c1)- b1- a1 b3 ");
            assert_names(&ann, (ScoreQuery){.table = TABLE_BEST_TIMES}, "(c)- ");
            file_pending(&ann);
        }
    }
}

static void with_only_the_runs_left_ties_keep_their_order(void **state) {
    const Store ann = {.root = *state, .player_folder = "players/a"};
    const Store bob = {.root = *state, .player_folder = "players/b"};
    win(&bob, short_level, (RunRecord){.player = "b1"}, 0);
    win(&ann, short_level, (RunRecord){.player = "a1"}, 0);
    win(&bob, short_level, (RunRecord){.player = "b2"}, 0);
    shell(*state, "rm scores.*");
    assert_names(&ann, all_time, "b1 a1 b2 ");
}

static void each_rules_number_has_its_own_tables(void **state) {
    Store store = {.root = *state, .player_folder = "."};
    const ScoreQuery other = {.table = TABLE_ALL_TIME, .rules = 9999};
    win(&store, "#@$$>#\n", (RunRecord){.player = "old"}, 0);
    // Its recording cannot be played under today's rules, which must not unrank it.
    shell(*state, "rm scores.* && sed -i '1s/\"rules\":[0-9]*/\"rules\":9999/' runs/1/save.json");
    store.verifies = rejects_all;
    file_pending(&store);
    store.verifies = NULL;
    assert_int_equal(win(&store, short_level, (RunRecord){.player = "new"}, 0), 1);
    assert_names(&store, all_time, "new ");
    assert_names(&store, other, "old ");
    shell(*state, "\"$UNDERHEEL\" scores --data-dir . >out && grep -A2 '^All time$' out | grep -q "
                  "new && grep -A2 '^All time, under rules 9999$' out | grep -q ' 1  old'");
}

static void a_renamed_folder_keeps_its_scores(void **state) {
    const Store before = {.root = *state, .player_folder = "players/a"};
    const Store after = {.root = *state, .player_folder = "players/b"};
    win(&before, short_level, (RunRecord){.player = "a1"}, 0);
    win(&before, short_level, (RunRecord){.player = "a2"}, 0);
    shell(*state, "mv players/a players/b");
    assert_names(&after, personal, "a1 a2 ");
    assert_names(&before, personal, "");
    assert_int_equal(win(&before, short_level, (RunRecord){.player = "other"}, 0), 3);
    assert_int_equal(win(&after, short_level, (RunRecord){.player = "a3"}, 0), 4);
    shell(*state, "rm scores.sqlite");
    assert_names(&after, personal, "a1 a2 a3 ");
    assert_names(&after, all_time, "a1 a2 other a3 ");
}

static void format_1_rows_follow_a_folder_that_was_renamed(void **state) {
    const Store store = {.root = *state, .player_folder = "players/new"};
    const Path path = path_of("%s/scores.sqlite", store.root);
    sqlite3 *database = NULL;
    shell(*state, "cp -R \"$TESTS/stored/format-1/.\" . && mkdir -p players/new && "
                  "mv runs players/new && rm -r players/new/runs/3");
    sqlite3_open(path.text, &database);
    assert_int_equal(
        sqlite3_exec(database, "UPDATE scores SET home = 'players/old'", NULL, NULL, NULL),
        SQLITE_OK);
    sqlite3_close(database);
    for (int pass = 0; pass < 2; pass++) {
        assert_names(&store, (ScoreQuery){.table = TABLE_PERSONAL, .rules = 1}, "Zoë- ");
        assert_names(&store, (ScoreQuery){.table = TABLE_BEST_TIMES, .rules = 1}, "Zoë ");
        file_pending(&store);
    }
}

static void a_run_number_is_never_given_again(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    shell(*state, "cp -R \"$TESTS/stored/format-1/.\" . && rm -r runs/3 runs/4");
    win(&store, short_level, (RunRecord){.player = "five"}, 0);
    assert_string_equal(stored_record(&store, 5).player, "five");
    assert_int_equal(
        autosave_close(autosave_on_level(&store, short_level, (RunRecord){0})).record.id, 6);
    shell(*state, "rm -r runs");
    assert_int_equal(
        autosave_close(autosave_on_level(&store, short_level, (RunRecord){0})).record.id, 7);
}

static void a_score_never_leads_to_another_run(void **state) {
    shell(*state, "cp -R \"$TESTS/stored/format-1/.\" . && rm -r runs/3 && mv runs/2 runs/3");
    assert_names(&(Store){.root = *state, .player_folder = "."},
                 (ScoreQuery){.table = TABLE_ALL_TIME, .rules = 1}, "Zoë- ");
}

static void a_listing_changes_no_file(void **state) {
    static const char *const cases[] = {
        "mkdir data",
        "cp -R \"$TESTS/stored/format-1/.\" data",
        "mkdir data/unfiled && printf ./runs/3 >data/unfiled/a-3",
        "yes | head -c 9000 >data/scores.sqlite",
        "rm data/scores.sqlite",
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        shell(*state, cases[i]);
        shell(*state, "find data -exec touch -d @1000 {} + && "
                      "\"$UNDERHEEL\" runs --data-dir data >out && "
                      "\"$UNDERHEEL\" scores --data-dir data >out && "
                      "test -z \"$(find data -newermt @1000)\"");
        shell(*state, i == 0 ? "grep -q 'No scores yet' out" : "grep -q ' 1  Zo' out");
    }
}

static void a_failed_filing_is_reported_and_retried(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    shell(*state, "mkdir scores.sqlite");
    assert_int_equal(win(&store, short_level, (RunRecord){.player = "first"}, 0), 0);
    Problem problem;
    assert_false(scores_file_pending(&store, &problem));
    assert_non_null(strstr(problem.file, "scores.sqlite"));
    assert_names(&store, all_time, "first ");
    shell(*state, "rmdir scores.sqlite");
    assert_int_equal(win(&store, short_level, (RunRecord){.player = "second"}, 0), 2);
    shell(*state, "rmdir unfiled");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_table_ranks_its_own),
        scratch_test(each_mode_and_rank_is_verified_and_has_its_own_table),
        scratch_test(a_challenge_keeps_its_best_time),
        scratch_test(fifty_processes_that_finish_at_once_give_fifty_scores),
        scratch_test(a_busy_or_damaged_database_loses_nothing),
        scratch_test(reading_no_scores_leaves_no_file),
        scratch_test(a_recording_that_does_not_verify_is_unranked),
        scratch_test(a_rebuild_gives_the_same_ranks),
        scratch_test(with_only_the_runs_left_ties_keep_their_order),
        scratch_test(each_rules_number_has_its_own_tables),
        scratch_test(a_renamed_folder_keeps_its_scores),
        scratch_test(format_1_rows_follow_a_folder_that_was_renamed),
        scratch_test(a_run_number_is_never_given_again),
        scratch_test(a_score_never_leads_to_another_run),
        scratch_test(a_listing_changes_no_file),
        scratch_test(a_failed_filing_is_reported_and_retried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
