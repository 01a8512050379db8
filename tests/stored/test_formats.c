// Files that each release stored. They never change, and every later release must open them.
// In each folder, runs 1 and 2 are suspended, 3 is a lost daily and 4 is a won level.
#include <jansson.h>

#include "../support/cmocka_all.h"
#include "../support/pseudo_terminal.h"
#include "../support/runs.h"
#include "../support/scratch.h"
#include "underheel/io/file.h"
#include "underheel/player/config.h"
#include "underheel/replay/replay.h"

enum { SUSPENDED_COUNT = 2, DAILY_RUN = 3, SOLO_RUN_COUNT = 4, PARTY_RUN = 5 };

static Pty *start_in(const char *folder, const char *command) {
    return pty_start(path_of("cd '%s' && %s", folder, command).text);
}

static void run_in(const char *folder, const char *command) {
    Pty *pty = start_in(folder, command);
    assert_int_equal(pty_await_exit(pty), 0);
    pty_free(pty);
}

// The state comes as the name of the stored folder, and leaves as the path of its copy.
static int copy_the_files(void **state) {
    const Path copy = path_of("cp -R \"$TESTS/stored/%s/.\" .", (const char *)*state);
    const int status = scratch_setup(state);
    run_in(*state, copy.text);
    return status;
}

static Buffer contents(const char *folder, const char *name) {
    const Path path = path_of("%s/%s", folder, name);
    Buffer text = {0};
    Problem problem;
    assert_true(file_read(path.text, SAVE_MOST_BYTES, &text, &problem));
    return text;
}

// A later release may list more fields, but not other values.
static void assert_lists_at_least(Text found_line, Text wanted_line) {
    json_t *found = json_loadb(found_line.start, found_line.length, 0, NULL);
    json_t *wanted = json_loadb(wanted_line.start, wanted_line.length, 0, NULL);
    json_t *merged = json_deep_copy(found);
    assert_int_equal(json_object_update(merged, wanted), 0);
    assert_true(json_equal(merged, found));
    json_decref(found);
    json_decref(wanted);
    json_decref(merged);
}

static void runs_and_scores_list_as_they_did(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    const Path list = path_of("{ \"$UNDERHEEL\" runs --json --data-dir . && "
                              "\"$UNDERHEEL\" scores --json --date %s --data-dir .; } >found",
                              stored_record(&store, DAILY_RUN).daily);
    run_in(*state, list.text);
    Buffer wanted = contents(*state, "expected.jsonl");
    Buffer found = contents(*state, "found");
    Text rest = buffer_text(&found);
    Text wanted_line;
    for (Text wanted_rest = buffer_text(&wanted); text_take_line(&wanted_rest, &wanted_line);) {
        Text found_line;
        assert_true(text_take_line(&rest, &found_line));
        assert_lists_at_least(found_line, wanted_line);
    }
    assert_int_equal(rest.length, 0);
    buffer_free(&wanted);
    buffer_free(&found);
}

static void starting_the_game_restores_the_scores(void **state) {
    for (int round = 0; round < 2; round++) {
        Pty *pty = start_in(*state, "exec \"$UNDERHEEL\" --data-dir .");
        pty_await_text(pty, "Continue");
        pty_type(pty, "\003");
        pty_await_exit(pty);
        pty_free(pty);
        run_in(*state, "test -s scores.jsonl && rm scores.sqlite");
    }
    runs_and_scores_list_as_they_did(state);
}

static void suspended_runs_resume_and_play_on(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    World *world = world_create();
    for (int id = 1; id <= SUSPENDED_COUNT; id++) {
        RunRecord record;
        Problem problem;
        Autosave *autosave = autosave_resume(&store, id, world, &record, -1, &problem);
        assert_string_equal(problem.message, "");
        assert_int_equal(world->run.tick, record.tick);
        assert_int_equal(world->run.score, record.score);
        assert_int_equal(world->grid.view, id == 1 ? VIEW_TOP : VIEW_SIDE);
        assert_true(world->monster_count > 0);
        autosave_hold(autosave, BUTTON_LEFT, 10);
        autosave_close(autosave);
        assert_int_equal(stored_record(&store, id).tick, record.tick + 10);
    }
    free(world);
}

static void every_run_can_be_watched_with_or_without_its_rules(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    for (int pass = 0; pass < 2; pass++) {
        for (int id = 1; id <= SOLO_RUN_COUNT; id++) {
            Replay replay = {0};
            Problem problem;
            const int64_t ticks = stored_record(&store, id).tick;
            assert_true(replay_add_run(&replay, &store, id, &problem));
            assert_in_range(replay.frame_count, int_max((int)ticks - TICKS_PER_SECOND, 1),
                            ticks + 1);
            replay_close(&replay);
        }
        run_in(*state, "sed -i 's/^rules [0-9]*$/rules 9999/' runs/*/recording.play");
    }
}

static void asciinema_plays_a_cast(void **state) {
    Pty *pty = start_in(*state, "\"$UNDERHEEL\" replay 2 --cast out --data-dir . && "
                                "exec asciinema play -s 100 out");
    assert_int_equal(pty_await_exit(pty), 0);
    assert_true(pty_shows(pty, "Grotto, floor 10"));
    pty_free(pty);
}

static void the_settings_still_apply(void **state) {
    const Path path = path_of("%s/config.ini", (const char *)*state);
    ConfigProblems complaints = {0};
    const Settings settings = config_load(path.text, &complaints);
    assert_int_equal(complaints.count, 0);
    assert_string_equal(settings.name, "Zoë");
    assert_int_equal(settings.speed_percent, 70);
    assert_int_equal(settings.appearance.theme, THEME_LIGHT);
    assert_int_equal(bindings_action(&settings.bindings, 'x'), ACTION_JUMP);
    assert_int_equal(bindings_action(&settings.bindings, 'z'), ACTION_UP);
}

static void a_feat_outlasts_its_run_and_the_database(void **state) {
    const char *const finds_the_feat =
        "\"$UNDERHEEL\" record --data-dir . | grep -F '[x] Underfoot'";
    run_in(*state, "rm -r runs");
    run_in(*state, finds_the_feat);
    run_in(*state, "rm scores.sqlite");
    run_in(*state, finds_the_feat);
}

static void a_ghost_outlasts_its_run(void **state) {
    Pty *pty =
        start_in(*state, "rm -r runs && "
                         "exec \"$UNDERHEEL\" --level levels/hall.txt --speed 70 --data-dir .");
    pty_await_text(pty, "vs your best");
    pty_free(pty);
}

static void a_party_plays_on_from_its_log(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    const RunRecord before = stored_record(&store, PARTY_RUN);
    Pty *pty = start_in(*state, "exec \"$UNDERHEEL\" resume 5 --data-dir .");
    pty_await_text(pty, "move to join in");
    pty_type(pty, "l");
    pty_await_text(pty, "2 Bob away");
    pty_type(pty, "\3");
    pty_await_exit(pty);
    pty_free(pty);
    const RunRecord after = stored_record(&store, PARTY_RUN);
    assert_true(after.tick > before.tick);
    assert_int_equal(after.run_class, before.run_class);
}

#define stored_test(test, folder)                                                                  \
    cmocka_unit_test_prestate_setup_teardown(test, copy_the_files, scratch_teardown, folder)

static int test_what_every_format_has(char *folder) {
    const struct CMUnitTest tests[] = {
        stored_test(runs_and_scores_list_as_they_did, folder),
        stored_test(starting_the_game_restores_the_scores, folder),
        stored_test(suspended_runs_resume_and_play_on, folder),
        stored_test(every_run_can_be_watched_with_or_without_its_rules, folder),
        stored_test(asciinema_plays_a_cast, folder),
        stored_test(the_settings_still_apply, folder),
    };
    print_message("%s\n", folder);
    return cmocka_run_group_tests(tests, NULL, NULL);
}

int main(void) {
    char format_1[] = "format-1";
    char format_2[] = "format-2";
    const struct CMUnitTest new_in_format_2[] = {
        stored_test(a_feat_outlasts_its_run_and_the_database, format_2),
        stored_test(a_ghost_outlasts_its_run, format_2),
        stored_test(a_party_plays_on_from_its_log, format_2),
    };
    int failures = test_what_every_format_has(format_1);
    failures += test_what_every_format_has(format_2);
    return failures + cmocka_run_group_tests(new_in_format_2, NULL, NULL);
}
