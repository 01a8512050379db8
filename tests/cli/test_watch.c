#include "../support/cmocka_all.h"
#include "../support/live_game.h"
#include "underheel/view/rgb.h"

#define LEVEL "level\\nname: Watched\\n[map]\\n#@     >#\\nend\\n"
#define WATCH " | \"$UNDERHEEL\" --watch"

TEST(a_watched_script_plays_and_then_reports) {
    Pty *pty = pty_start("printf '" LEVEL "right\\nprint name\\nexpect tick == 1\\n'" WATCH);
    pty_await_text(pty, "1 failed");
    assert_false(pty_shows(pty, "expected"));
    assert_int_equal(pty_await_exit(pty), 1);
    assert_true(pty_has_received(pty, "Watched\r\nunderheel: line 8: expected tick == 1"));
    pty_assert_restored(pty);
    pty_free(pty);
}

TEST(the_watcher_can_pause_and_leave) {
    Pty *pty = pty_start("printf '" LEVEL "wait 100000\\nexpect tick == 0\\n'" WATCH);
    pty_await_text(pty, "space pause");
    pty_type(pty, "+ ");
    pty_await_text(pty, "space play");
    assert_true(pty_shows(pty, "speed x2"));
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    assert_true(pty_shows(pty, "left at line 6"));
    pty_assert_restored(pty);
    pty_free(pty);
}

TEST(a_bad_line_is_reported_after_the_picture) {
    Pty *pty = pty_start("printf '" LEVEL "wait 2\\nrigth\\n'" WATCH);
    assert_int_equal(pty_await_exit(pty), 2);
    assert_true(pty_shows(pty, "did you mean 'right'?"));
    pty_assert_restored(pty);
    pty_free(pty);
}

TEST(it_is_drawn_in_the_watchers_theme) {
    Pty *pty = pty_start(CONFIG("theme = light") "printf '" LEVEL "wait 100000\\n'" WATCH);
    pty_await_text(pty, "space pause");
    const VTermScreenCell hero = emulator_cell(&pty->emulator, game_find_hero(pty));
    assert_int_equal(hero.fg.indexed.idx, COLOUR_BLACK);
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_free(pty);
}

TEST(there_must_be_a_script_to_watch) {
    Pty *pty = pty_start("\"$UNDERHEEL\" --watch");
    assert_int_equal(pty_await_exit(pty), 2);
    assert_true(pty_shows(pty, "needs a script"));
    pty_free(pty);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_watched_script_plays_and_then_reports),
        cmocka_unit_test(the_watcher_can_pause_and_leave),
        cmocka_unit_test(a_bad_line_is_reported_after_the_picture),
        cmocka_unit_test(it_is_drawn_in_the_watchers_theme),
        cmocka_unit_test(there_must_be_a_script_to_watch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
