#include "../support/cmocka_all.h"
#include "underheel/view/art.h"
#include "underheel/view/canvas_text.h"

static const Pen plain = {0};

static Canvas canvas_of(int columns, int rows) {
    Canvas canvas = {0};
    canvas_resize(&canvas, columns, rows);
    return canvas;
}

// Frees the canvas.
static void assert_reads(Canvas *canvas, const char *wanted) {
    Buffer text = {0};
    canvas_write_text(canvas, &text);
    assert_string_equal(text.bytes, wanted);
    buffer_free(&text);
    canvas_free(canvas);
}

TEST(text_is_clipped_on_every_side) {
    Canvas canvas = canvas_of(4, 2);
    text_draw(&canvas, (Point){-2, 0}, "abcdefgh", plain);
    text_draw(&canvas, (Point){0, -1}, "above", plain);
    text_draw(&canvas, (Point){0, 2}, "below", plain);
    text_draw(&canvas, (Point){9, 1}, "beyond", plain);
    assert_int_equal(text_draw_clipped(&canvas, (Point){1, 1}, 2, "xyz", plain), 3);
    assert_reads(&canvas, "cdef\n xy\n");
}

TEST(a_wide_character_is_whole_or_absent) {
    Canvas canvas = canvas_of(5, 4);
    for (int y = 0; y < canvas.rows; y++) {
        assert_int_equal(text_draw(&canvas, (Point){0, y}, "地下室", plain), 4);
    }
    text_draw(&canvas, (Point){1, 1}, "ab", plain);
    canvas_put(&canvas, (Point){0, 2}, (Glyph){.character = 'x'});
    canvas_put(&canvas, (Point){3, 3}, (Glyph){.character = 'x'});
    assert_reads(&canvas, "地下\n ab\nx 下\n地 x\n");
}

TEST(control_characters_never_reach_the_canvas) {
    Canvas canvas = canvas_of(12, 1);
    text_draw(&canvas, (Point){0, 0}, "a\033[2J\t\x7f\xc2\x9b", plain);
    assert_reads(&canvas, "a?[2J???\n");
}

TEST(text_wraps_at_spaces_and_newlines_and_splits_long_words) {
    const char *text = "one two three\nabcdefghij";
    Canvas canvas = canvas_of(7, 5);
    assert_int_equal(text_draw_wrapped(&canvas, (Area){0, 0, 7, 3}, text, plain), 4);
    assert_int_equal(text_wrapped_rows("abc", 0), 3);
    assert_reads(&canvas, "one two\nthree\nabcdefg\n\n\n");
}

TEST(a_panel_blanks_what_it_covers) {
    Canvas canvas = canvas_of(12, 3);
    canvas_fill(&canvas, canvas_area(&canvas), (Glyph){.character = '#'});
    const Area inside =
        text_draw_panel(&canvas, (Area){1, 0, 10, 3}, "Long title", &(Appearance){.ascii = true});
    text_draw_centred(&canvas, inside, "hi", plain);
    assert_reads(&canvas, "#+- Long -+#\n#|   hi   |#\n#+--------+#\n");
}

TEST(ascii_keeps_what_it_can_and_every_column) {
    Canvas canvas = canvas_of(12, 1);
    text_draw(&canvas, (Point){0, 0}, "Café █►地!", plain);
    canvas_finish(&canvas, &(Appearance){.ascii = true});
    assert_reads(&canvas, "Cafe #>? !\n");
}

TEST(art_keeps_to_its_size_and_has_an_ascii_form) {
    for (Art art = 0; art < ART_COUNT; art++) {
        const Point size = art_size(art);
        Canvas canvas = canvas_of(size.x + 4, size.y + 2);
        art_draw(&canvas, canvas_area(&canvas), art, &(Appearance){.ascii = true});
        canvas_finish(&canvas, &(Appearance){.ascii = true});
        int drawn = 0;
        for (int i = 0; i < canvas.columns * canvas.rows; i++) {
            if (canvas.glyphs[i].character != ' ') {
                const Point at = {i % canvas.columns, i / canvas.columns};
                assert_true(area_contains((Area){2, 0, size.x, size.y}, at));
                assert_int_not_equal(canvas.glyphs[i].character, '?');
                drawn++;
            }
        }
        assert_true(drawn > size.x);
        canvas_free(&canvas);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_clipped_on_every_side),
        cmocka_unit_test(a_wide_character_is_whole_or_absent),
        cmocka_unit_test(control_characters_never_reach_the_canvas),
        cmocka_unit_test(text_wraps_at_spaces_and_newlines_and_splits_long_words),
        cmocka_unit_test(a_panel_blanks_what_it_covers),
        cmocka_unit_test(ascii_keeps_what_it_can_and_every_column),
        cmocka_unit_test(art_keeps_to_its_size_and_has_an_ascii_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
