// Keys as terminals send them, through the real game on a pseudo-terminal.
#include "../support/cmocka_all.h"
#include "../support/live_game.h"
#include "underheel/base/array.h"
#include "underheel/base/phrase.h"
#include "underheel/game/world.h"

// The kitty protocol's answer that it reports releases, and its keys. 129 is NumLock, 130 adds
// Shift.
#define KITTY "\033[?31u"
#define RIGHT_PRESS "\033[1;129:1C"
#define RIGHT_REPEAT "\033[1;129:2C"
#define RIGHT_RELEASE "\033[1;129:3C"
#define SPACE_TAP "\033[32;129;32u\033[32;129:3u"

enum { STILLNESS_MS = 400 };

static void assert_stands_still(Pty *pty) {
    const Point stopped = game_find_hero(pty);
    pty_idle(pty, STILLNESS_MS);
    assert_true(point_equals(game_find_hero(pty), stopped));
}

TEST(every_kind_of_arrow_and_keypad_moves) {
    const char *const keys[][DIRECTION_COUNT] = {
        {"h", "k", "l", "j"},
        {"a", "w", "d", "s"},
        {"4", "8", "6", "2"},
        {"\033[D", "\033[A", "\033[C", "\033[B"},
        {"\033OD", "\033OA", "\033OC", "\033OB"},
        {"\033Ot", "\033Ox", "\033Ov", "\033Or"},
    };
    Pty *pty = game_start(HALL GAME IN_HALL "--pace step", PLAYING);
    for (int kind = 0; kind < COUNT_OF(keys); kind++) {
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            game_assert_moves(pty, keys[kind][way], way);
        }
    }
    pty_type(pty, "\033[");
    pty_idle(pty, 20);
    game_assert_moves(pty, "D", DIRECTION_LEFT);
    pty_free(pty);
}

// In step pace, where a key is a turn and nothing moves in between.
static void assert_rebound_keys_work(Pty *pty) {
    game_assert_moves(pty, "é", DIRECTION_LEFT);
    game_assert_moves(pty, "ü", DIRECTION_UP);
    game_assert_moves(pty, "ö", DIRECTION_RIGHT);
    game_assert_moves(pty, "ñ", DIRECTION_DOWN);
    game_assert_moves(pty, "é", DIRECTION_LEFT);
    game_assert_moves(pty, "ç", DIRECTION_LEFT);
    pty_type(pty, "ø");
    pty_await_text(pty, "Magnet");
    pty_type(pty, "æ");
    pty_await_no_text(pty, "Boomerang ready");
    for (int ticks = 0; ticks < gear_types[GEAR_BOOMERANG].recharge_seconds * TICKS_PER_SECOND;
         ticks += RUN_TICKS_PER_TILE) {
        pty_type(pty, "å");
    }
    pty_await_text(pty, "Boomerang ready");
    pty_type(pty, "ï");
    pty_await_no_text(pty, "Magnet");
    pty_type(pty, "ð");
    pty_await_text(pty, "Paused");
    pty_type(pty, "ôô");
    assert_int_equal(pty_await_exit(pty), 0);
}

TEST(every_key_can_be_rebound_and_shows_in_the_help_and_works) {
    static const char *const bindings[][2] = {
        {"Left", "é"}, {"Right", "ö"}, {"Up", "ü"},    {"Down", "ñ"}, {"Jump", "ç"},  {"Stop", "å"},
        {"Act", "ø"},  {"Item", "æ"},  {"Pause", "ð"}, {"Help", "þ"}, {"Retry", "ï"}, {"Quit", "ô"},
    };
    Pty *pty = game_start(HALL "printf '[things]\\nware magnet 3,3 0\\n' >>hall.txt; " GAME IN_HALL
                               "--pace step",
                          PLAYING);
    pty_await_effect(pty, "q");
    pty_choose(pty, "Settings");
    for (int i = 0; i < COUNT_OF(bindings); i++) {
        pty_choose(pty, bindings[i][0]);
        pty_await_effect(pty, bindings[i][1]);
    }
    pty_await_effect(pty, "\033");
    pty_choose(pty, "Resume");
    pty_await_effect(pty, "þ");
    for (int i = 0; i < COUNT_OF(bindings); i++) {
        pty_await_text(pty, phrase_of("│ %s ", bindings[i][1]).text);
    }
    pty_await_effect(pty, "\033");
    assert_rebound_keys_work(pty);
    pty_free(pty);
}

TEST(a_run_latches_unless_the_terminal_reports_releases) {
    Pty *pty = game_start(HALL GAME IN_HALL, PLAYING);
    pty_type(pty, "l");
    pty_await_text(pty, "Level complete");
    pty_free(pty);

    pty = game_start(HALL GAME IN_HALL, PLAYING);
    pty_type(pty, KITTY);
    game_assert_moves(pty, RIGHT_PRESS RIGHT_RELEASE, DIRECTION_RIGHT);
    assert_stands_still(pty);
    pty_type(pty, "\033[108;;108u");
    pty_await_text(pty, "Level complete");
    pty_free(pty);
}

TEST(a_release_counts_whatever_shift_and_the_locks_did_meanwhile) {
    Pty *pty = game_start(HALL GAME IN_HALL, PLAYING);
    pty_type(pty, KITTY);
    game_assert_moves(pty, "\033[104;129;104u\033[57441;130u\033[104:72;130:3u", DIRECTION_LEFT);
    game_assert_moves(pty, "\033[57405;129;54u\033[57418;1:3u", DIRECTION_RIGHT);
    game_assert_moves(pty, "\033[1;130:1D", DIRECTION_LEFT); // With Shift, one tile while held.
    assert_stands_still(pty);
    pty_free(pty);
}

TEST(a_key_that_was_down_when_the_focus_went_does_not_stick) {
    Pty *pty = game_start(HALL GAME IN_HALL, PLAYING);
    pty_type(pty, KITTY RIGHT_PRESS RIGHT_REPEAT "\033[O");
    pty_await_text(pty, "lost focus");
    pty_type(pty, "\033[I\033[112;;112u\033[112;1:3u\033[46;;46u");
    pty_await_no_text(pty, "Paused");
    assert_stands_still(pty);
    assert_true(pty_shows(pty, PLAYING));
    pty_free(pty);
}

TEST(in_a_shaft_a_held_run_outlasts_a_jump_and_halts_at_no_ledge) {
    Pty *pty = game_start("cd; printf '%s\\n' 'view: side' '[map]' '#          #' '#          #' "
                          "'#@$#####^ >#' '############' >hall.txt; " GAME IN_HALL,
                          PLAYING);
    pty_type(pty, KITTY RIGHT_PRESS RIGHT_REPEAT);
    pty_await_text(pty, "$ 1");
    pty_type(pty, SPACE_TAP);
    pty_await_text(pty, "Level complete");
    pty_free(pty);
}

// With the kitty protocol's long patience, so that a busy machine changes no verdict.
TEST(an_arrow_whose_tail_comes_late_is_still_that_arrow) {
    Pty *pty = game_start(HALL GAME IN_HALL "--pace step", PLAYING);
    pty_type(pty, KITTY "\033");
    pty_idle(pty, 100);
    game_assert_moves(pty, "[D", DIRECTION_LEFT);
    assert_false(pty_shows(pty, "Paused"));
    pty_free(pty);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_arrow_and_keypad_moves),
        cmocka_unit_test(every_key_can_be_rebound_and_shows_in_the_help_and_works),
        cmocka_unit_test(a_run_latches_unless_the_terminal_reports_releases),
        cmocka_unit_test(a_release_counts_whatever_shift_and_the_locks_did_meanwhile),
        cmocka_unit_test(a_key_that_was_down_when_the_focus_went_does_not_stick),
        cmocka_unit_test(in_a_shaft_a_held_run_outlasts_a_jump_and_halts_at_no_ledge),
        cmocka_unit_test(an_arrow_whose_tail_comes_late_is_still_that_arrow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
