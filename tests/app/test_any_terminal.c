// The real game on a pseudo-terminal, against the ways in which other terminal games have broken.
#include "../support/cmocka_all.h"
#include "../support/live_game.h"
#include "underheel/base/array.h"
#include "underheel/io/file.h"
#include "underheel/store/store.h"
#include "underheel/view/canvas.h"

TEST(menus_and_the_pause_never_wake_or_send) {
    Pty *pty = game_start(GAME, "New run");
    pty_await_sleep(pty);
    pty_choose(pty, "New run");
    pty_type(pty, ".\033");
    pty_await_text(pty, "Paused");
    pty_await_sleep(pty);
    pty_free(pty);
}

TEST(unknown_and_old_terminals_play_and_a_dumb_one_is_told_why_not) {
    const char *const commands[] = {
        HALL "TERM=xterm-of-the-future " GAME IN_HALL "--pace step",
        HALL "unset TERM; " GAME IN_HALL "--pace step",
        HALL "TERM=vt100 LANG=C " GAME IN_HALL "--pace step",
        HALL "TERM=linux " GAME IN_HALL "--pace step",
    };
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Pty *pty = game_start(commands[i], PLAYING);
        pty_type(pty, "llll");
        pty_await_text(pty, "Level complete");
        game_interrupt(pty);
        pty_free(pty);
    }
    Pty *pty = game_start("TERM=dumb " GAME, "TERM=xterm");
    assert_int_equal(pty_await_exit(pty), 2);
    assert_false(pty_has_received(pty, "\033"));
    pty_free(pty);
}

// In play, and in the settings, where the player's name is.
static bool sends_only_ascii(const char *command) {
    Pty *pty = game_start(command, PLAYING);
    pty_await_effect(pty, "q");
    pty_choose(pty, "Settings");
    pty_await_text(pty, "Name");
    bool is_ascii = true;
    for (size_t i = 0; i < pty->received.length; i++) {
        is_ascii = is_ascii && (uint8_t)pty->received.bytes[i] < 128;
    }
    pty_free(pty);
    return is_ascii;
}

TEST(the_locale_chooses_between_ascii_and_unicode) {
    assert_true(sends_only_ascii("LANG=C " GAME "--seed 1"));
    assert_true(sends_only_ascii("LC_ALL=de_DE.ISO-8859-1 " GAME "--floor 2"));
    assert_true(sends_only_ascii(GAME "--ascii"));
    assert_true(sends_only_ascii(
        CONFIG("name = Zoë 日本\\nkey_use = é") "printf 'name: Café 日本\\n[map]\\n#@ >#' "
                                                ">hall.txt; LANG=C " GAME IN_HALL));
    assert_false(sends_only_ascii("LANG=xx_NOT_INSTALLED.UTF-8 " GAME "--seed 1"));
}

static int count_coloured_cells(const char *command, int most_colours) {
    Pty *pty = game_start(command, PLAYING);
    int count = 0;
    for (int i = 0; i < SCREEN_COLUMNS * SCREEN_ROWS; i++) {
        const VTermScreenCell cell =
            emulator_cell(&pty->emulator, (Point){i % SCREEN_COLUMNS, i / SCREEN_COLUMNS});
        if (!VTERM_COLOR_IS_DEFAULT_FG(&cell.fg)) {
            assert_true(cell.fg.indexed.idx < most_colours);
            count++;
        }
    }
    assert_true(pty_shows(pty, "@") && pty_shows(pty, "\u2665") && pty_shows(pty, "(key, weak: "));
    pty_free(pty);
    return count;
}

TEST(colours_fit_the_terminal_and_the_game_reads_without_them) {
    assert_true(count_coloured_cells(GAME "--seed 1", 256) > 0);
    assert_true(count_coloured_cells("TERM=xterm " GAME "--seed 1", 8) > 0);
    assert_int_equal(count_coloured_cells("NO_COLOR=1 " GAME "--seed 1", 0), 0);
}

TEST(play_pauses_and_says_why_when_the_link_or_the_focus_goes) {
    Pty *pty = game_start(HALL GAME IN_HALL, PLAYING);
    pty_type(pty, ".");
    pty->link_is_down = true;
    pty_await_sleep(pty);
    pty->link_is_down = false;
    pty_await_text(pty, "connection stalled");
    pty_type(pty, "p.\033[O");
    pty_await_text(pty, "lost focus");
    pty_free(pty);
}

TEST(the_game_comes_back_from_ctrl_z_paused_and_says_how_to_resume) {
    Pty *pty = game_start(HALL "set -m; UNDERHEEL_COMMAND=./play \"$UNDERHEEL\" " IN_HALL
                               "; echo in the shell; read -r line; fg",
                          PLAYING);
    pty_type(pty, ".\032");
    pty_await_text(pty, "in the shell");
    pty_assert_restored(pty);
    pty_type(pty, "\n");
    pty_await_text(pty, "Paused");
    pty_await_effect(pty, "p");
    game_assert_moves(pty, "L", DIRECTION_RIGHT);
    pty_type(pty, "qq");
    pty_await_text(pty, "Continue it with: ./play resume");
    pty_free(pty);
}

TEST(a_closed_standard_input_is_named) {
    Pty *pty = game_start(GAME "<&-", "cannot read the script");
    assert_int_equal(pty_await_exit(pty), 2);
    pty_free(pty);
}

TEST(a_level_file_is_read_again_and_a_mistake_in_it_is_shown) {
    Pty *pty = game_start(HALL GAME IN_HALL, PLAYING);
    const Path path = path_of("%s/hall.txt", (const char *)pty->home);
    Problem problem;
    assert_true(file_replace(path.text, text_of("#@ X>#"), &problem));
    pty_type(pty, "r");
    pty_await_text(pty, "hall.txt:1:4: unknown glyph");
    assert_true(file_replace(path.text, text_of("name: Mended\n[map]\n#@ >#"), &problem));
    pty_type(pty, "R");
    pty_await_text(pty, "Mended");
    pty_free(pty);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(menus_and_the_pause_never_wake_or_send),
        cmocka_unit_test(unknown_and_old_terminals_play_and_a_dumb_one_is_told_why_not),
        cmocka_unit_test(the_locale_chooses_between_ascii_and_unicode),
        cmocka_unit_test(colours_fit_the_terminal_and_the_game_reads_without_them),
        cmocka_unit_test(play_pauses_and_says_why_when_the_link_or_the_focus_goes),
        cmocka_unit_test(the_game_comes_back_from_ctrl_z_paused_and_says_how_to_resume),
        cmocka_unit_test(a_closed_standard_input_is_named),
        cmocka_unit_test(a_level_file_is_read_again_and_a_mistake_in_it_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
