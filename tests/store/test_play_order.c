// Which run comes back, and where a player's files are.
#include <pwd.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/runs.h"
#include "../support/scratch.h"
#include "../support/worlds.h"
#include "store/unfinished_note.h"
#include "underheel/io/file.h"
#include "underheel/saving/discard.h"
#include "underheel/store/play_order.h"

static void suspend_runs(const Store *store, int count) {
    for (int i = 0; i < count; i++) {
        autosave_close(autosave_on_level(store, short_level, (RunRecord){0}));
    }
}

static void set_save_time(const Store *store, int id, int64_t saved_at_ms) {
    RunRecord record = stored_record(store, id);
    World *world = world_on_level(short_level, 1);
    Buffer save = {0};
    Problem problem;
    record.saved_at_ms = saved_at_ms;
    save_encode(&record, world, NULL, &save);
    assert_true(file_replace(runs_save_path(store, id).text, buffer_text(&save), &problem));
    buffer_free(&save);
    free(world);
}

static void the_order_of_play_outranks_the_clock(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    Problem problem;
    suspend_runs(&store, 3);
    for (int id = 1; id <= 3; id++) {
        set_save_time(&store, id, 1000 - id);
    }
    for (int id = 3; id >= 1; id--) {
        RunRecord record;
        int rank = 0;
        assert_int_equal(play_order_first_suspended(&store, &problem), id);
        assert_true(discard_give_up(&store, id, &record, &rank, &problem));
    }
    assert_int_equal(play_order_first_suspended(&store, &problem), 0);
}

static void a_run_that_was_only_opened_is_the_last_played(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    World *world = world_create();
    RunRecord record;
    Problem problem;
    suspend_runs(&store, 2);
    autosave_close(autosave_resume(&store, 1, world, &record, -1, &problem));
    assert_int_equal(play_order_first(&store), 1);
    assert_int_equal(play_order_first_suspended(&store, &problem), 1);
    free(world);
}

static void with_no_order_on_file_the_latest_save_is_taken(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    Problem problem;
    suspend_runs(&store, 3);
    set_save_time(&store, 2, INT64_MAX / 2);
    assert_int_equal(unlink(store_path(&store, "play-order").text), 0);
    assert_int_equal(play_order_first_suspended(&store, &problem), 2);
}

static void make_run_folder(const Store *store, int id, bool has_ended) {
    Problem problem;
    assert_true(file_make_folders(store_run_folder(store, id).text, &problem));
    assert_true(!has_ended ||
                file_overwrite(runs_summary_path(store, id).text, text_of("-"), &problem));
}

static void assert_unfinished(const Store *store, const char *wanted) {
    const RunIds ids = runs_list(store);
    const int count = unfinished_note_keep(store, ids);
    Buffer found = {0};
    for (int i = 0; i < count; i++) {
        buffer_format(&found, "%d ", ids.all[i]);
    }
    assert_string_equal(found.bytes, wanted);
    buffer_free(&found);
    free(ids.all);
}

static void among_many_runs_a_note_of_the_unfinished_misses_none(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    const Path note = store_path(&store, "unfinished");
    for (int id = 2; id <= 120; id++) {
        make_run_folder(&store, id, id % 50 != 0);
    }
    assert_unfinished(&store, "100 50 ");
    assert_int_equal(access(note.text, F_OK), 0);

    make_run_folder(&store, 100, true);
    make_run_folder(&store, 121, false);
    assert_unfinished(&store, "121 50 ");
    make_run_folder(&store, 1, false);
    assert_unfinished(&store, "121 50 1 ");
    assert_true(file_replace(note.text, text_of("121\n121\n50\n121\n"), &(Problem){0}));
    assert_unfinished(&store, "121 50 1 ");
}

TEST(with_no_player_folder_variable_files_go_to_the_accounts_player_folder) {
    const struct passwd *account = getpwuid(geteuid());
    const Path wanted =
        path_of("%s/.local/share/underheel", account != NULL ? account->pw_dir : "");
    unsetenv("HOME");
    unsetenv("XDG_DATA_HOME");
    const Path root = store_default_root();
    assert_string_equal(root.text, wanted.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_order_of_play_outranks_the_clock),
        scratch_test(a_run_that_was_only_opened_is_the_last_played),
        scratch_test(with_no_order_on_file_the_latest_save_is_taken),
        scratch_test(among_many_runs_a_note_of_the_unfinished_misses_none),
        cmocka_unit_test(with_no_player_folder_variable_files_go_to_the_accounts_player_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
