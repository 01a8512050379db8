// The real game on a pseudo-terminal, against the ways in which other terminal games have broken.
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/pseudo_terminal.h"
#include "underheel/base/array.h"
#include "underheel/view/canvas.h"

#define GAME "exec \"$UNDERHEEL\" "
// An empty hall, with the hero in the middle and the exit to the right.
#define HALL                                                                                       \
    "cd; printf '%s\\n' '###########' '#         #' '#         #' '#    @   >#' '#         #' "    \
    "'#         #' '###########' >hall.txt; "
#define IN_HALL "--level hall.txt "
#define PLAYING "pause"

typedef struct {
    const char *command;
    const char *first_text;
    const char *keys;
    const char *text;
} Screen;

static const Screen screens[] = {
    {GAME, "New run", "", "New run"},
    {GAME, "New run", "?", "esc back"},
    {GAME "--seed 1", PLAYING, ".", PLAYING},
    {GAME "--seed 1 --floor 2", PLAYING, "p", "Paused"},
    {GAME "--seed 1", PLAYING, "q", "Resume"},
    {HALL GAME IN_HALL "--pace step", PLAYING, "llll", "Level complete"},
};

static Pty *start(const char *command, const char *first_text) {
    Pty *pty = pty_start(command);
    pty_await_text(pty, first_text);
    return pty;
}

static Pty *open_screen(const Screen *screen) {
    Pty *pty = start(screen->command, screen->first_text);
    if (screen->keys[0] != '\0') {
        pty_await_effect(pty, screen->keys);
    }
    pty_await_text(pty, screen->text);
    return pty;
}

static void interrupt(Pty *pty) {
    pty_type(pty, "\003");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_assert_restored(pty);
}

// The left of the hero's two columns.
static Point find_hero(Pty *pty) {
    for (Point at = {0}; at.y < SCREEN_ROWS; at.y++) {
        for (at.x = 0; at.x < SCREEN_COLUMNS; at.x++) {
            if (emulator_cell(&pty->emulator, at).chars[0] == '@') {
                const Point left = {int_max(at.x - 1, 0), at.y};
                return emulator_cell(&pty->emulator, left).chars[0] == U'◄' ? left : at;
            }
        }
    }
    return (Point){0};
}

static bool hero_is_at(Pty *pty, const void *tile) {
    return point_equals(find_hero(pty), *(const Point *)tile);
}

static void assert_moves(Pty *pty, const char *keys, Direction way) {
    const Point wanted = point_step(find_hero(pty), way, direction_is_horizontal(way) ? 2 : 1);
    pty_type(pty, keys);
    pty_await(pty, hero_is_at, &wanted, keys + (keys[0] == '\033' ? 1 : 0));
}

TEST(every_screen_ends_cleanly_on_a_hang_up_or_sigterm) {
    for (int i = 0; i < COUNT_OF(screens); i++) {
        Pty *pty = open_screen(&screens[i]);
        pty_hang_up(pty);
        assert_int_equal(pty_await_exit(pty), 0);
        pty_free(pty);

        pty = open_screen(&screens[i]);
        kill(pty->process, SIGTERM);
        assert_int_equal(pty_await_exit(pty), 0);
        pty_assert_restored(pty);
        pty_free(pty);
    }
}

static bool is_redrawn(Pty *pty, const void *context) {
    (void)context;
    return text_trim(text_of(pty_screen(pty))).length > 0;
}

TEST(every_screen_survives_any_size_and_too_small_pauses) {
    const Point sizes[] = {{1, 1}, {300, 100}, {2, 100}, {40, 12}, {300, 1}, {79, 23}, {39, 24}};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        Pty *pty = open_screen(&screens[i]);
        for (int size = 0; size < COUNT_OF(sizes); size++) {
            pty_resize(pty, sizes[size]);
            pty_await(pty, is_redrawn, NULL, "a redraw");
        }
        pty_await_text(pty, "too small");
        pty_resize(pty, (Point){80, 24});
        pty_await_text(pty, screens[i].keys[0] == '.' ? "Paused" : screens[i].text);
        interrupt(pty);
        pty_free(pty);
    }
}

TEST(menus_and_the_pause_never_wake_or_send) {
    Pty *pty = start(GAME, "New run");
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
        Pty *pty = start(commands[i], PLAYING);
        pty_type(pty, "llll");
        pty_await_text(pty, "Level complete");
        interrupt(pty);
        pty_free(pty);
    }
    Pty *pty = start("TERM=dumb " GAME, "TERM=xterm");
    assert_int_equal(pty_await_exit(pty), 2);
    assert_false(pty_has_received(pty, "\033"));
    pty_free(pty);
}

static bool sends_only_ascii(const char *command) {
    Pty *pty = start(command, PLAYING);
    pty_type(pty, "?");
    pty_await_text(pty, "esc back");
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
    assert_false(sends_only_ascii("LANG=xx_NOT_INSTALLED.UTF-8 " GAME "--seed 1"));
}

static int count_coloured_cells(const char *command, int most_colours) {
    Pty *pty = start(command, PLAYING);
    int count = 0;
    for (int i = 0; i < SCREEN_COLUMNS * SCREEN_ROWS; i++) {
        const VTermScreenCell cell =
            emulator_cell(&pty->emulator, (Point){i % SCREEN_COLUMNS, i / SCREEN_COLUMNS});
        if (!VTERM_COLOR_IS_DEFAULT_FG(&cell.fg)) {
            assert_true(cell.fg.indexed.idx < most_colours);
            count++;
        }
    }
    assert_true(pty_shows(pty, "@") && pty_shows(pty, "\u2665") && pty_shows(pty, "(key)"));
    pty_free(pty);
    return count;
}

TEST(colours_fit_the_terminal_and_the_game_reads_without_them) {
    assert_true(count_coloured_cells(GAME "--seed 1", 256) > 0);
    assert_true(count_coloured_cells("TERM=xterm " GAME "--seed 1", 8) > 0);
    assert_int_equal(count_coloured_cells("NO_COLOR=1 " GAME "--seed 1", 0), 0);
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
    Pty *pty = start(HALL GAME IN_HALL "--pace step", PLAYING);
    for (int kind = 0; kind < COUNT_OF(keys); kind++) {
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            assert_moves(pty, keys[kind][way], way);
        }
    }
    pty_type(pty, "\033[");
    pty_idle(pty, 20);
    assert_moves(pty, "D", DIRECTION_LEFT);
    pty_free(pty);
}

TEST(a_rebound_key_works_and_the_help_shows_it) {
    Pty *pty = start(HALL GAME IN_HALL "--pace step", PLAYING);
    pty_await_effect(pty, "q");
    pty_choose(pty, "Settings");
    pty_choose(pty, "Left");
    pty_await_effect(pty, "\xC3\xA9");
    pty_await_effect(pty, "\033");
    pty_choose(pty, "Help");
    pty_await_text(pty, "\xC3\xA9");
    pty_await_effect(pty, "\033");
    pty_choose(pty, "Resume");
    assert_moves(pty, "\xC3\xA9", DIRECTION_LEFT);
    pty_free(pty);
}

TEST(a_run_latches_unless_the_terminal_reports_releases) {
    Pty *pty = start(HALL GAME IN_HALL, PLAYING);
    pty_type(pty, "l");
    pty_await_text(pty, "Level complete");
    pty_free(pty);

    pty = start(HALL GAME IN_HALL, PLAYING);
    pty_type(pty, "\033[?31u");
    assert_moves(pty, "\033[1;1:1C\033[1;1:3C", DIRECTION_RIGHT);
    const Point stopped = find_hero(pty);
    pty_idle(pty, 400);
    assert_true(hero_is_at(pty, &stopped));
    pty_type(pty, "\033[108;;108u");
    pty_await_text(pty, "Level complete");
    pty_free(pty);
}

TEST(play_pauses_and_says_why_when_the_link_or_the_focus_goes) {
    Pty *pty = start(HALL GAME IN_HALL, PLAYING);
    pty_type(pty, ".");
    pty->link_is_down = true;
    pty_await_sleep(pty);
    pty->link_is_down = false;
    pty_await_text(pty, "connection stalled");
    pty_type(pty, "p.\033[O");
    pty_await_text(pty, "lost focus");
    pty_free(pty);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_ends_cleanly_on_a_hang_up_or_sigterm),
        cmocka_unit_test(every_screen_survives_any_size_and_too_small_pauses),
        cmocka_unit_test(menus_and_the_pause_never_wake_or_send),
        cmocka_unit_test(unknown_and_old_terminals_play_and_a_dumb_one_is_told_why_not),
        cmocka_unit_test(the_locale_chooses_between_ascii_and_unicode),
        cmocka_unit_test(colours_fit_the_terminal_and_the_game_reads_without_them),
        cmocka_unit_test(every_kind_of_arrow_and_keypad_moves),
        cmocka_unit_test(a_rebound_key_works_and_the_help_shows_it),
        cmocka_unit_test(a_run_latches_unless_the_terminal_reports_releases),
        cmocka_unit_test(play_pauses_and_says_why_when_the_link_or_the_focus_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
