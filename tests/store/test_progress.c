// A player's progress is the sum of their runs, whatever becomes of the files.
#include <sqlite3.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/scratch.h"
#include "../support/staged_runs.h"
#include "server/quota.h"
#include "underheel/io/file.h"
#include "underheel/progress/record.h"
#include "underheel/progress/unlocks.h"
#include "underheel/saving/discard.h"
#include "underheel/store/scores.h"
#include "underheel/store/stored_progress.h"

static Store store_in(void **state) {
    return (Store){.root = *state, .player_folder = "."};
}

static Progress progress_of(const Store *store) {
    Progress progress;
    Problem problem;
    if (!stored_progress_read(store, &progress, &problem)) {
        fail_msg("%s", problem.message);
    }
    return progress;
}

static Buffer json_of(const Store *store) {
    const Progress progress = progress_of(store);
    Buffer text = {0};
    record_write_json(&(JsonWriter){.output = &text}, &progress);
    return text;
}

static void assert_progress_is(const Store *store, const Buffer *expected) {
    Buffer found = json_of(store);
    assert_string_equal(found.bytes, expected->bytes);
    buffer_free(&found);
}

static RunCount dungeon_of(const Progress *progress) {
    return run_counts_find(&progress->modes, "dungeon");
}

static Deeds deeds_with(Feat feat) {
    Deeds deeds = {0};
    bit_set_add(deeds.feats, feat);
    return deeds;
}

static void win(const Store *store, int difficulty) {
    staged_run_store(store, (StagedRun){.options = {.depth = FLOOR_COUNT, .difficulty = difficulty},
                                        .status = STATUS_WON});
}

static void play_a_few(const Store *store) {
    win(store, 0);
    win(store, 1);
    staged_run_store(store, (StagedRun){.status = STATUS_DEAD, .deeds = deeds_with(FEAT_LEAPFROG)});
    win(store, 0);
    staged_run_store(store, (StagedRun){.options.mode = MODE_HUNT, .status = STATUS_WON});
    staged_run_store(store, (StagedRun){.deeds = {.best_chain = 11}});
}

static void runs_add_up(void **state) {
    const Store store = store_in(state);
    assert_false(unlocks_has_hero(&(Progress){0}, HERO_ASSASSIN));
    play_a_few(&store);
    const Progress progress = progress_of(&store);
    assert_int_equal(dungeon_of(&progress).runs, 4);
    assert_int_equal(dungeon_of(&progress).wins, 3);
    assert_int_equal(progress.streak, 1);
    assert_int_equal(progress.best_streak, 2);
    assert_int_equal(progress.open_difficulty, 2);
    assert_int_equal(progress.deeds.best_chain, 11);
    assert_int_equal(run_counts_find(&progress.killers, "rat").runs, 1);
    assert_true(bit_set_has(progress.deeds.feats, FEAT_LEAPFROG));
    assert_true(bit_set_has(progress.deeds.feats, FEAT_HEARTBEAT));
    assert_true(unlocks_has_hero(&progress, HERO_ASSASSIN));
}

static void an_unranked_run_earns_nothing(void **state) {
    const Store store = store_in(state);
    for (Status status = 0; status < STATUS_COUNT; status++) {
        staged_run_store(&store, (StagedRun){.options.depth = FLOOR_COUNT,
                                             .run_class = CLASS_UNRANKED,
                                             .status = status,
                                             .deeds = deeds_with(FEAT_LEAPFROG)});
    }
    const Progress progress = progress_of(&store);
    assert_memory_equal(&progress.deeds, &(Deeds){0}, sizeof(Deeds));
    assert_int_equal(progress.open_difficulty, 0);
    assert_int_equal(dungeon_of(&progress).runs, 0);
    assert_int_equal(progress.unranked_runs, 2);
}

static void change_database(const Store *store, const char *sql) {
    sqlite3 *database = NULL;
    assert_int_equal(sqlite3_open(store_path(store, "scores.sqlite").text, &database), SQLITE_OK);
    assert_int_equal(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    assert_int_not_equal(sqlite3_changes(database), 0);
    sqlite3_close(database);
}

static void it_is_rebuilt_to_the_same_result(void **state) {
    const Store store = store_in(state);
    play_a_few(&store);
    Buffer before = json_of(&store);
    change_database(&store, "UPDATE progress SET sum = '{'");
    assert_progress_is(&store, &before);
    assert_int_equal(unlink(store_path(&store, "scores.sqlite").text), 0);
    assert_progress_is(&store, &before);
    assert_int_equal(unlink(store_path(&store, "scores.jsonl").text), 0);
    assert_progress_is(&store, &before);
    Problem problem;
    assert_true(scores_file_pending(&store, &problem));
    assert_progress_is(&store, &before);
    buffer_free(&before);
}

static void reading_it_opens_no_filed_score(void **state) {
    const Store store = store_in(state);
    play_a_few(&store);
    Buffer before = json_of(&store);
    change_database(&store, "DELETE FROM scores");
    assert_progress_is(&store, &before);
    buffer_free(&before);
}

static void it_outlasts_its_runs(void **state) {
    const Store store = store_in(state);
    Problem problem;
    play_a_few(&store);
    // The suspended one is given up as it goes.
    assert_true(discard_delete(&store, 6, &problem));
    Buffer before = json_of(&store);
    assert_int_equal(progress_of(&store).deeds.best_chain, 11);
    assert_true(discard_delete(&store, 2, &problem));
    assert_true(quota_make_room(&store, 1).has_removed);
    assert_progress_is(&store, &before);
    assert_int_equal(unlink(store_path(&store, "scores.sqlite").text), 0);
    assert_progress_is(&store, &before);
    buffer_free(&before);
}

static void a_win_that_cannot_be_filed_counts_once(void **state) {
    const Store store = store_in(state);
    win(&store, 0);
    sqlite3 *other = NULL;
    sqlite3_open(store_path(&store, "scores.sqlite").text, &other);
    assert_int_equal(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    win(&store, 1);
    assert_true(scores_is_pending(&store, 2));
    assert_int_equal(progress_of(&store).open_difficulty, 2);
    sqlite3_close(other);
    win(&store, 0);
    assert_int_equal(progress_of(&store).streak, 3);
}

static void two_games_at_once_lose_nothing(void **state) {
    enum { RUNS_EACH = 4 };
    const Store store = store_in(state);
    const pid_t child = fork();
    for (int i = 0; i < RUNS_EACH; i++) {
        const Feat feat = child == 0 ? FEAT_LEAPFROG : FEAT_SKITTLES;
        staged_run_store(&store, (StagedRun){.status = STATUS_DEAD, .deeds = deeds_with(feat)});
    }
    if (child == 0) {
        _exit(0);
    }
    assert_int_equal(waitpid(child, NULL, 0), child);
    const Progress progress = progress_of(&store);
    assert_int_equal(dungeon_of(&progress).runs, 2 * RUNS_EACH);
    assert_true(bit_set_has(progress.deeds.feats, FEAT_LEAPFROG));
    assert_true(bit_set_has(progress.deeds.feats, FEAT_SKITTLES));
}

static void each_guest_has_their_own_even_after_a_rename(void **state) {
    const Store ann = {.root = *state, .player_folder = "players/ann"};
    const Store bob = {.root = *state, .player_folder = "players/bob"};
    const Store renamed = {.root = *state, .player_folder = "players/anna"};
    win(&ann, 0);
    staged_run_store(&bob, (StagedRun){.status = STATUS_DEAD});
    assert_int_equal(progress_of(&bob).open_difficulty, 0);
    Buffer before = json_of(&ann);
    Problem problem;
    assert_true(file_rename(path_of("%s/%s", ann.root, ann.player_folder).text,
                            path_of("%s/%s", ann.root, renamed.player_folder).text, &problem));
    assert_progress_is(&renamed, &before);
    assert_int_equal(progress_of(&renamed).open_difficulty, 1);
    buffer_free(&before);
}

static void the_releases_runs_count(void **state) {
    const Store store = store_in(state);
    const Path copy = path_of("cp -r \"$TESTS\"/stored/format-1/. '%s'", store.root);
    // NOLINTNEXTLINE(cert-env33-c)
    assert_int_equal(system(copy.text), 0);
    const Progress progress = progress_of(&store);
    assert_int_equal(dungeon_of(&progress).runs, 1);
    assert_int_equal(progress.deeds.best_chain, 1);
    assert_int_equal(run_counts_find(&progress.killers, "reaper").runs, 1);
    assert_true(bit_set_has(progress.deeds.monsters, MONSTER_REAPER));
    assert_true(bit_set_has(progress.deeds.gear, GEAR_BOOMERANG));
    assert_true(bit_set_has(progress.deeds.zones, ZONE_CELLARS));
    // Its deep runs began with --floor.
    assert_false(bit_set_has(progress.deeds.zones, ZONE_FOUNDRY));
    Buffer before = json_of(&store);
    Problem problem;
    assert_true(discard_delete(&store, 3, &problem));
    assert_int_equal(unlink(store_path(&store, "scores.sqlite").text), 0);
    assert_progress_is(&store, &before);
    buffer_free(&before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(runs_add_up),
        scratch_test(an_unranked_run_earns_nothing),
        scratch_test(it_is_rebuilt_to_the_same_result),
        scratch_test(reading_it_opens_no_filed_score),
        scratch_test(it_outlasts_its_runs),
        scratch_test(a_win_that_cannot_be_filed_counts_once),
        scratch_test(two_games_at_once_lose_nothing),
        scratch_test(each_guest_has_their_own_even_after_a_rename),
        scratch_test(the_releases_runs_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
