// The real program on a real terminal never loses a run.
#include <signal.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/pseudo_terminal.h"
#include "../support/runs.h"
#include "../support/scratch.h"
#include "underheel/base/array.h"
#include "underheel/io/file.h"

static const char gallery[] = "name: Gallery\n[map]\n#@$$$$$$$$.........>#\n";
static const char pit[] = "name: Pit\n[map]\n#@^#\n";

static Pty *start(const char *folder, const char *arguments) {
    const Path command =
        path_of("cd '%s' && XDG_CONFIG_HOME=$PWD exec \"$UNDERHEEL\" %s --data-dir data", folder,
                arguments);
    return pty_start(command.text);
}

static void write_in(const char *folder, const char *name, const char *text) {
    const Path path = path_of("%s/%s", folder, name);
    Problem problem;
    assert_true(file_replace(path.text, text_of(text), &problem));
}

static void write_config(const char *home, const char *text) {
    const Path folder = path_of("%s/underheel", home);
    Problem problem;
    assert_true(file_make_folders(folder.text, &problem));
    write_in(folder.text, "config.ini", text);
}

static RunRecord record_of(const char *folder, int id) {
    const Path root = path_of("%s/data", folder);
    return stored_record(&(Store){.root = root.text, .player_folder = "."}, id);
}

// In step pace, so that the tick is known: 4 for each coin.
static Pty *start_gallery(const char *folder) {
    write_in(folder, "gallery.txt", gallery);
    Pty *pty = start(folder, "--level gallery.txt --pace step");
    pty_await_text(pty, "Gallery");
    pty_type(pty, "lll");
    pty_await_text(pty, "$ 3");
    return pty;
}

static void quit(Pty *pty, const char *keys) {
    pty_type(pty, keys);
    assert_int_equal(pty_await_exit(pty), 0);
    pty_free(pty);
}

static void every_way_of_leaving_keeps_the_exact_tick(void **state) {
    for (int way = 0; way < 4; way++) {
        Pty *pty = start_gallery(*state);
        if (way < 2) {
            pty_type(pty, way == 0 ? "qq" : "\003");
        } else if (way == 2) {
            pty_hang_up(pty);
        } else {
            kill(pty->process, SIGTERM);
        }
        pty_await_exit(pty);
        pty_free(pty);
        // Each start made a new run, and discarded none.
        assert_int_equal(record_of(*state, way + 1).tick, 12);
        assert_int_equal(record_of(*state, 1).status, STATUS_PLAYING);
    }
}

static bool is_saved_at_12(Pty *pty, const void *folder) {
    (void)pty;
    const Path root = path_of("%s/data", (const char *)folder);
    Problem problem;
    return runs_peek(&(Store){.root = root.text, .player_folder = "."}, 1, &problem).record.tick ==
           12;
}

static void a_killed_run_comes_back_paused_from_the_title(void **state) {
    Pty *pty = start_gallery(*state);
    pty_await(pty, is_saved_at_12, *state, "a save with no key");
    pty_free(pty);

    pty = start(*state, "");
    pty_await_text(pty, "Continue");
    pty_type(pty, "\r");
    pty_await_text(pty, "$ 3");
    pty_await_text(pty, "Paused");
    pty_await_sleep(pty);
    quit(pty, "\003");
    assert_int_equal(record_of(*state, 1).tick, 12);
}

static void resuming_elsewhere_takes_the_run_over(void **state) {
    Pty *first = start_gallery(*state);
    pty_await(first, is_saved_at_12, *state, "a save");
    pty_type(first, "l");
    pty_await_text(first, "$ 4");
    Pty *second = start(*state, "resume");
    pty_await_text(second, "$ 4");
    pty_await_text(first, "taken over");
    quit(first, "\003");
    quit(second, "\003");
    assert_int_equal(record_of(*state, 1).tick, 16);
}

static void a_kill_does_not_undo_a_death(void **state) {
    write_in(*state, "pit.txt", pit);
    Pty *pty = start(*state, "--level pit.txt");
    pty_await_text(pty, "Pit");
    pty_type(pty, "L");
    pty_idle(pty, 50);
    pty_type(pty, "L");
    pty_await_text(pty, "You died");
    pty_free(pty);
    assert_int_equal(record_of(*state, 1).status, STATUS_DEAD);

    pty = start(*state, "resume 1");
    assert_int_equal(pty_await_exit(pty), 2);
    assert_true(pty_has_received(pty, "is over"));
    pty_free(pty);
}

static void a_disk_that_takes_no_save_is_reported_and_play_goes_on(void **state) {
    write_in(*state, "data", "A file is in the way of the folder.");
    Pty *pty = start_gallery(*state);
    pty_await_text(pty, "Not saved");
    pty_type(pty, "l");
    pty_await_text(pty, "$ 4");

    const Path obstacle = path_of("%s/data", (const char *)*state);
    assert_int_equal(unlink(obstacle.text), 0);
    pty_type(pty, "l");
    pty_await_no_text(pty, "Not saved");
    quit(pty, "\003");
    assert_int_equal(record_of(*state, 1).tick, 20);
}

static void a_replay_pauses_steps_and_seeks(void **state) {
    quit(start_gallery(*state), "\003");
    Pty *pty = start(*state, "replay 1");
    pty_await_text(pty, " end ");
    assert_true(pty_shows(pty, "$ 3"));
    pty_type(pty, ",,,,");
    pty_await_text(pty, "paused");
    pty_await_text(pty, "$ 2");
    pty_await_text(pty, "space play");
    pty_type(pty, "\033[D");
    pty_await_text(pty, "$ 0");
    pty_type(pty, "\033[B");
    pty_await_text(pty, "$ 3");
    quit(pty, "q");
}

static void a_first_start_offers_the_tutorial_and_names_bad_settings(void **state) {
    write_config(*state, "ascii = yes\nspeed = warp\n");
    Pty *pty = start(*state, "");
    pty_await_text(pty, "config.ini:2: speed");
    pty_type(pty, "t");
    pty_await_text(pty, "From behind");
    assert_true(pty_shows(pty, "@>"));
    quit(pty, "\003");
}

static void only_the_first_try_at_a_daily_is_ranked(void **state) {
    const char *const starts[] = {"--daily",    "--daily --no-monsters", "--seed 4", "--floor 2",
                                  "--speed 70", "--hero mason"};
    const RunClass classes[] = {CLASS_LIVE,     CLASS_UNRANKED, CLASS_UNRANKED,
                                CLASS_UNRANKED, CLASS_SLOWED,   CLASS_LIVE};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        Pty *pty = start(*state, starts[i]);
        pty_await_text(pty, "Cellars");
        quit(pty, "\003");
        assert_int_equal(record_of(*state, i + 1).run_class, classes[i]);
    }
}

static void a_suspended_daily_is_resumed_and_a_later_try_is_unranked(void **state) {
    Pty *pty = start(*state, "--daily");
    pty_await_text(pty, "Cellars");
    pty_type(pty, "\003");
    pty_await_text(pty, "Run 1 is saved. Continue it with: underheel resume");
    pty_free(pty);

    pty = start(*state, "--daily");
    pty_await_text(pty, "Paused");
    quit(pty, "\003");

    write_in(*state, "data/runs/1/save.json", "");
    write_in(*state, "data/runs/1/save.previous.json", "");
    pty = start(*state, "--daily");
    pty_await_text(pty, "Cellars");
    quit(pty, "\003");
    assert_int_equal(record_of(*state, 2).run_class, CLASS_UNRANKED);
}

static void a_won_challenge_shows_its_best_time(void **state) {
    write_config(*state, "pace = step\nascii = on\n");
    Pty *pty = start(*state, "");
    pty_await_text(pty, "New run");
    pty_choose(pty, "Levels");
    pty_choose(pty, "4  About turn");
    pty_type(pty, "jlllehe.....hhhhhe............lllk.............kkkk");
    pty_await_text(pty, "Gold medal");
    pty_type(pty, "\033");
    pty_await_text(pty, "gold    0:08.16");
    quit(pty, "\003");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_way_of_leaving_keeps_the_exact_tick),
        scratch_test(a_killed_run_comes_back_paused_from_the_title),
        scratch_test(resuming_elsewhere_takes_the_run_over),
        scratch_test(a_kill_does_not_undo_a_death),
        scratch_test(a_disk_that_takes_no_save_is_reported_and_play_goes_on),
        scratch_test(a_replay_pauses_steps_and_seeks),
        scratch_test(a_first_start_offers_the_tutorial_and_names_bad_settings),
        scratch_test(only_the_first_try_at_a_daily_is_ranked),
        scratch_test(a_suspended_daily_is_resumed_and_a_later_try_is_unranked),
        scratch_test(a_won_challenge_shows_its_best_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
