// The real game on a pseudo-terminal: names with combining marks, and where the cursor rests.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/live_game.h"
#include "underheel/base/array.h"
#include "underheel/base/phrase.h"
#include "underheel/film/asciicast.h"
#include "underheel/view/canvas_text.h"

#define NAME "नेहा"

static bool cursor_is_on(Pty *pty, const void *text) {
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(pty->emulator.vterm), &cursor);
    for (const char *each = text; *each != '\0'; each++, cursor.col++) {
        const VTermScreenCell cell = emulator_cell(&pty->emulator, (Point){cursor.col, cursor.row});
        if (cell.chars[0] != (uint32_t)*each) {
            return false;
        }
    }
    return true;
}

static void await_cursor_on(Pty *pty, const char *text) {
    pty_await(pty, cursor_is_on, text, text);
}

TEST(the_cursor_rests_on_the_hero_the_chosen_row_and_the_text_field) {
    Pty *pty = game_start(HALL GAME IN_HALL "--pace step", PLAYING);
    await_cursor_on(pty, "@");
    pty_await_effect(pty, "h");
    await_cursor_on(pty, "@");
    pty_type(pty, "q");
    await_cursor_on(pty, "Quit");
    pty_choose(pty, "Settings");
    await_cursor_on(pty, "Name");
    pty_type(pty, "j");
    await_cursor_on(pty, "Movement");
    pty_type(pty, "k\r");
    await_cursor_on(pty, "_");
    pty_type(pty, NAME);
    pty_await_text(pty, NAME "_");
    await_cursor_on(pty, "_");
    pty_free(pty);
}

TEST(a_name_with_marks_is_whole_on_the_screen_and_in_a_script) {
#define NAMED_HALL "cd; printf 'name: " NAME "\\n[map]\\n#@ >#' >hall.txt; "
    Pty *pty = game_start(NAMED_HALL GAME IN_HALL, NAME);
    pty_free(pty);
    pty = game_start(NAMED_HALL "echo screen unicode | " GAME IN_HALL "| grep " NAME, NAME);
    assert_int_equal(pty_await_exit(pty), 0);
    pty_free(pty);
}

TEST(a_name_keeps_its_joiners_from_the_settings_and_as_it_is_typed) {
    const char *const names[] = {"علی\u200Cرضا", "क्\u200Dष", "👩\u200D💻"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Phrase command = phrase_of(CONFIG("name = %s") GAME, names[i]);
        const Phrase twice = phrase_of("%s%s_", names[i], i > 0 ? names[i] : "");
        Pty *pty = game_start(command.text, "New run");
        pty_choose(pty, "Settings");
        pty_await_text(pty, "Movement");
        assert_true(pty_has_received(pty, names[i]));
        pty_type(pty, "\r");
        pty_type(pty, i > 0 ? names[i] : "");
        pty_await_text(pty, twice.text);
        pty_free(pty);
    }
}

TEST(a_film_keeps_the_marks) {
    Canvas canvas = {0};
    canvas_resize(&canvas, SCREEN_COLUMNS, SCREEN_ROWS);
    assert_int_equal(text_draw(&canvas, (Point){0}, NAME, (Pen){0}), 3);
    AsciicastWriter writer = {0};
    Buffer cast = {0};
    asciicast_add_frame(&writer, &cast, 0, &canvas);
    assert_non_null(strstr(writer.escapes.bytes, NAME));
    asciicast_writer_free(&writer);
    buffer_free(&cast);
    canvas_free(&canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cursor_rests_on_the_hero_the_chosen_row_and_the_text_field),
        cmocka_unit_test(a_name_with_marks_is_whole_on_the_screen_and_in_a_script),
        cmocka_unit_test(a_name_keeps_its_joiners_from_the_settings_and_as_it_is_typed),
        cmocka_unit_test(a_film_keeps_the_marks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
