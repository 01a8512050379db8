// What the painter writes, as a terminal emulator reads it.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/terminal_emulator.h"
#include "term/colours.h"
#include "term/painter.h"
#include "underheel/base/array.h"
#include "underheel/base/hash.h"
#include "underheel/base/random.h"
#include "underheel/view/canvas_text.h"

typedef struct {
    Painter *painter;
    Emulator emulator;
    Canvas canvas;
    Buffer bytes;
} Easel;

static void easel_start(Easel *easel, PainterOptions options) {
    Problem problem;
    *easel = (Easel){.painter = painter_create(options, &problem)};
    assert_non_null(easel->painter);
    emulator_start(&easel->emulator, (Point){SCREEN_COLUMNS, SCREEN_ROWS});
    canvas_resize(&easel->canvas, SCREEN_COLUMNS, SCREEN_ROWS);
}

static void easel_free(Easel *easel) {
    painter_free(easel->painter);
    emulator_free(&easel->emulator);
    canvas_free(&easel->canvas);
    buffer_free(&easel->bytes);
}

// Checks that the characters came through. Returns the bytes that it took.
static size_t paint(Easel *easel) {
    buffer_clear(&easel->bytes);
    painter_paint(easel->painter, &easel->canvas, &easel->bytes);
    Buffer text = {0};
    emulator_feed(&easel->emulator, buffer_text(&easel->bytes), &text);
    buffer_clear(&text);
    canvas_write_text(&easel->canvas, &text);
    assert_string_equal(emulator_text(&easel->emulator), text.bytes);
    buffer_free(&text);
    return easel->bytes.length;
}

// A window on an endless landscape, which leaves the first and last rows alone.
static void draw_landscape(Canvas *canvas, Point corner) {
    const Colour inks[] = {0, 0, 45, 214, 250};
    for (Point at = {0, 1}; at.y < canvas->rows - 1; at.y++) {
        for (at.x = 0; at.x < canvas->columns; at.x++) {
            const Point place = point_add(at, corner);
            const uint64_t roll =
                hash_finish(hash_add((uint64_t)place.x, (uint64_t)place.y << 20U));
            const uint32_t characters[] = {' ', ' ', '#', '=', '@', 'r'};
            const uint16_t styles[] = {0, 0, 0, 0, STYLE_BOLD, STYLE_BOLD, STYLE_REVERSE};
            const Pen pen = {inks[roll % 5], roll % 11 == 0 ? 58 : 0, styles[roll % 7]};
            canvas_put(canvas, at, (Glyph){characters[roll % 6], pen});
        }
    }
}

static int colour_index(VTermColor colour) {
    return VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour)
               ? COLOUR_TERMINALS_OWN
               : colour.indexed.idx;
}

static void assert_pens_match(const Easel *easel, Rgb background) {
    const TerminalColours terminal = {.count = COLOURS_ALL, .background = background};
    const ColourScheme scheme = colours_choose(terminal, false);
    for (Point at = {0}; at.y < easel->canvas.rows; at.y++) {
        for (at.x = 0; at.x < easel->canvas.columns; at.x++) {
            const Glyph glyph = *canvas_at(&easel->canvas, at);
            const VTermScreenCell cell = emulator_cell(&easel->emulator, at);
            if (glyph.character == 0) {
                continue;
            }
            const FittedPen pen = colours_fit(&scheme, glyph);
            assert_int_equal(colour_index(cell.bg), pen.bg);
            assert_int_equal(cell.attrs.reverse, (glyph.pen.styles & STYLE_REVERSE) != 0);
            if (glyph.character > ' ') {
                assert_int_equal(colour_index(cell.fg), pen.fg);
                assert_int_equal(cell.attrs.bold, (glyph.pen.styles & STYLE_BOLD) != 0);
            }
        }
    }
}

static void assert_cursor_matches(const Easel *easel) {
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(easel->emulator.vterm), &cursor);
    assert_true(point_equals((Point){cursor.col, cursor.row}, easel->canvas.cursor));
}

TEST(the_screen_follows_the_canvas_on_each_kind_of_terminal) {
    const char *const types[] = {
        "xterm-256color", "tmux-256color", "no-such-terminal", "xterm", "linux", "screen", "vt100"};
    const Point corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 3}, {0, 2}, {4, 2}, {90, 90}};
    for (int type = 0; type < COUNT_OF(types); type++) {
        Easel easel;
        easel_start(&easel, (PainterOptions){types[type], .unicode = true, .colour = true});
        const bool is_console = strcmp(types[type], "linux") == 0;
        // First on a background of the painter's, and then on the terminal's.
        for (int i = 0; i < 2 * COUNT_OF(corners); i++) {
            const Rgb background = i < COUNT_OF(corners) ? RGB_UNKNOWN : RGB_BLACK;
            painter_take_answer(easel.painter,
                                (Input){.kind = INPUT_BACKGROUND_ANSWER, .value = background});
            draw_landscape(&easel.canvas, corners[i % COUNT_OF(corners)]);
            text_draw(&easel.canvas, (Point){i, 0},
                      is_console ? " \u25B2 " : " \u2665 \u9F20\u9F20 ", (Pen){0});
            paint(&easel);
            if (type < 3) {
                assert_pens_match(&easel, background);
            }
        }
        easel_free(&easel);
    }
}

TEST(a_few_changes_anywhere_come_through_with_their_pens_and_the_cursor) {
    Easel easel;
    easel_start(&easel, (PainterOptions){"xterm-256color", .unicode = true, .colour = true});
    painter_take_answer(easel.painter,
                        (Input){.kind = INPUT_BACKGROUND_ANSWER, .value = RGB_BLACK});
    Canvas other = {0};
    canvas_resize(&other, SCREEN_COLUMNS, SCREEN_ROWS);
    for (int frame = 0; frame < 200; frame++) {
        draw_landscape(&other, (Point){frame, 0});
        for (int i = 0; i <= frame % 12; i++) {
            const uint64_t roll = hash_finish(hash_add((uint64_t)frame, (uint64_t)i << 20U));
            // Every other frame keeps to a corner, where the moves are short.
            const Point size =
                frame % 2 == 0 ? (Point){SCREEN_COLUMNS, SCREEN_ROWS} : (Point){6, 4};
            const Point at = {(int)(roll % 1009) % size.x, (int)(roll % 1013) % size.y};
            canvas_put(&easel.canvas, at, *canvas_at(&other, (Point){i, 1}));
            canvas_place_cursor(&easel.canvas, at);
        }
        paint(&easel);
        assert_pens_match(&easel, RGB_BLACK);
        assert_cursor_matches(&easel);
    }
    canvas_free(&other);
    easel_free(&easel);
}

TEST(a_small_frame_asks_for_each_colour_once) {
    Easel easel;
    easel_start(&easel, (PainterOptions){"xterm-256color", .unicode = true, .colour = true});
    paint(&easel);
    for (int y = 1; y < 10; y++) {
        canvas_put(&easel.canvas, (Point){5 * y, y}, (Glyph){'r', {.fg = y % 2 == 0 ? 45 : 214}});
    }
    paint(&easel);
    assert_null(strstr(strstr(easel.bytes.bytes, "5;214") + 1, "5;214"));
    easel_free(&easel);
}

TEST(the_pen_and_place_of_the_cursor_cost_two_bytes_to_come_back_to) {
    Easel easel;
    easel_start(&easel, (PainterOptions){"xterm-256color", .unicode = true, .colour = true});
    const Point hero = {40, 12};
    canvas_place_cursor(&easel.canvas, hero);
    canvas_put(&easel.canvas, hero, (Glyph){'@', {.fg = 226, .styles = STYLE_REVERSE}});
    paint(&easel);
    canvas_put(&easel.canvas, (Point){10, 20}, (Glyph){'r', {.fg = 214}});
    assert_int_equal(paint(&easel), strlen("\033[21;11H\033[27;38;5;214mr\0338"));
    canvas_at(&easel.canvas, hero)->character = '&';
    assert_int_equal(paint(&easel), strlen("&\b"));
    canvas_put(&easel.canvas, (Point){5, 5}, (Glyph){' ', {.fg = 45, .styles = STYLE_BOLD}});
    assert_int_equal(paint(&easel), 0);
    easel_free(&easel);
}

TEST(words_are_sent_in_the_order_that_they_are_read) {
    const char *const words[] = {"one", "two", "три", "four"};
    Easel easel;
    easel_start(&easel, (PainterOptions){"xterm-256color", .unicode = true, .colour = true});
    paint(&easel);
    for (int i = 0; i < COUNT_OF(words); i++) {
        text_draw(&easel.canvas, (Point){9, i}, words[i], (Pen){.fg = i % 2 == 0 ? 45 : 214});
    }
    paint(&easel);
    const char *rest = easel.bytes.bytes;
    for (int i = 0; i < COUNT_OF(words); i++) {
        rest = strstr(rest, words[i]);
        assert_non_null(rest);
    }
    easel_free(&easel);
}

TEST(a_word_is_sent_whole_however_many_cells_come_before_it) {
    Easel easel;
    easel_start(&easel, (PainterOptions){"xterm-256color", .unicode = true, .colour = true});
    for (int columns = 70; columns < SCREEN_COLUMNS; columns++) {
        painter_forget(easel.painter);
        canvas_fill(&easel.canvas, (Area){0, 0, columns, 3}, (Glyph){'#', {.fg = 45}});
        text_draw(&easel.canvas, (Point){0, 3}, "pause the game or leave", (Pen){0});
        paint(&easel);
        assert_non_null(strstr(easel.bytes.bytes, "pause"));
        assert_non_null(strstr(easel.bytes.bytes, "leave"));
    }
    easel_free(&easel);
}

// Runs, erasures and moved rows, to draw out every sequence that ncurses has for the terminal.
static void scribble(Canvas *canvas, Random *random) {
    const Glyph glyphs[] = {{' ', {0}},
                            {' ', {0}},
                            {' ', {.bg = 58}},
                            {'=', {.fg = 45}},
                            {'r', {.fg = 214, .styles = STYLE_BOLD}},
                            {U'▲', {0}},
                            {' ', {.fg = 45, .styles = STYLE_REVERSE}}};
    const Point at = {random_below(random, canvas->columns), random_below(random, canvas->rows)};
    const int length = 1 + random_below(random, random_toss(random) ? 3 : canvas->columns);
    Glyph *first = canvas_at(canvas, (Point){0, at.y});
    const int kind = random_below(random, 12);
    if (kind < 2) {
        const int rows = random_below(random, canvas->rows - at.y);
        const ptrdiff_t gap = (ptrdiff_t)canvas->columns * (canvas->rows - at.y - rows > 2 ? 2 : 1);
        memmove(first + kind * gap, first + (1 - kind) * gap,
                (size_t)(rows * canvas->columns) * sizeof *first);
    } else if (kind < 4) {
        memmove(first + at.x + kind % 2, first + at.x + 1 - kind % 2,
                (size_t)(canvas->columns - at.x - 1) * sizeof *first);
    } else {
        canvas_fill(canvas, (Area){at.x - length / 2, at.y, length, kind == 4 ? 4 : 1},
                    glyphs[random_below(random, COUNT_OF(glyphs))]);
    }
    canvas_place_cursor(canvas, random_toss(random) ? at : canvas->cursor);
}

TEST(any_change_comes_through_whatever_sequences_ncurses_picks) {
    const char *const types[] = {"xterm-256color", "tmux-256color", "screen-256color",
                                 "xterm",          "linux",         "vt100",
                                 "vt102",          "vt220",         "rxvt"};
    for (int i = 0; i < 2 * COUNT_OF(types); i++) {
        Easel easel;
        easel_start(&easel, (PainterOptions){types[i / 2], .unicode = true, .colour = true});
        const Rgb background = i % 2 == 0 ? RGB_UNKNOWN : RGB_BLACK;
        painter_take_answer(easel.painter,
                            (Input){.kind = INPUT_BACKGROUND_ANSWER, .value = background});
        Random random = random_stream((uint64_t)i, STREAM_COSMETIC, 0, 0);
        draw_landscape(&easel.canvas, (Point){0});
        for (int frame = 0; frame < 60; frame++) {
            for (int count = random_below(&random, 8); count >= 0; count--) {
                scribble(&easel.canvas, &random);
            }
            if (frame % 8 == 0) {
                const Point corner = {SCREEN_COLUMNS - 1, SCREEN_ROWS - 1};
                canvas_put(&easel.canvas, corner, (Glyph){'A' + (uint32_t)frame / 8, {0}});
            }
            paint(&easel);
            assert_cursor_matches(&easel);
            if (i / 2 < 3) {
                assert_pens_match(&easel, background);
            }
        }
        easel_free(&easel);
    }
}

// Four cells in three pens, in a row that is full to its right edge.
static void draw_walker(Canvas *canvas, int x) {
    canvas_clear(canvas);
    text_draw(canvas, (Point){SCREEN_COLUMNS - 4, 5}, "####", (Pen){.fg = 137, .bg = 234});
    text_draw(canvas, (Point){x, 5}, "◥", (Pen){.fg = 87});
    text_draw(canvas, (Point){x + 1, 5}, "L►", (Pen){.fg = 214, .styles = STYLE_REVERSE});
    text_draw(canvas, (Point){x + 3, 5}, "━", (Pen){.fg = 203, .styles = STYLE_BOLD});
}

TEST(cells_that_move_by_a_column_take_no_colours) {
    Easel easel;
    easel_start(&easel, (PainterOptions){"xterm-256color", .unicode = true, .colour = true});
    draw_walker(&easel.canvas, 30);
    paint(&easel);
    for (const int *x = (const int[]){31, 32, 31, 30, 0}; *x != 0; x++) {
        draw_walker(&easel.canvas, *x);
        paint(&easel);
        assert_pens_match(&easel, RGB_UNKNOWN);
        assert_null(strstr(easel.bytes.bytes, "38;5"));
    }
    easel_free(&easel);
}

// A few cells of a row, either way by one column. What they uncover is of any kind.
static void shift_some(Canvas *canvas, Random *random) {
    const int length = 2 + random_below(random, 12);
    const Point at = {random_below(random, canvas->columns - length), random_below(random, 3)};
    Glyph *first = canvas_at(canvas, at);
    const int right = random_toss(random) ? 1 : 0;
    memmove(first + right, first + 1 - right, (size_t)length * sizeof *first);
    first[(ptrdiff_t)length * (1 - right)] = *canvas_at(canvas, (Point){at.x, 4 + length});
}

TEST(shifts_in_one_row_leave_each_other_and_the_rest_of_it_alone) {
    Easel easel;
    easel_start(&easel, (PainterOptions){"xterm-256color", .unicode = true, .colour = true});
    Random random = random_stream(1, STREAM_COSMETIC, 0, 0);
    draw_landscape(&easel.canvas, (Point){0});
    int shifting_frames = 0;
    for (int frame = 0; frame < 300; frame++) {
        for (int count = random_below(&random, 5); count >= 0; count--) {
            shift_some(&easel.canvas, &random);
        }
        canvas_place_cursor(&easel.canvas, (Point){frame % SCREEN_COLUMNS, 1});
        paint(&easel);
        assert_pens_match(&easel, RGB_UNKNOWN);
        assert_cursor_matches(&easel);
        shifting_frames += strstr(easel.bytes.bytes, "\033[@") != NULL ? 1 : 0;
    }
    assert_true(shifting_frames > 100);
    easel_free(&easel);
}

TEST(marks_stay_on_their_letters_as_rows_change) {
    const char *const names[] = {"नेहा ok",      "नेही ok", "น้ำผึ้ง", "שָׁלוֹם",
                                 "Zoe\u0308 x", "தமிழ்",   "plain"};
    Easel easel;
    easel_start(&easel, (PainterOptions){"xterm-256color", .unicode = true, .colour = true});
    for (int i = 0; i < COUNT_OF(names); i++) {
        canvas_clear(&easel.canvas);
        text_draw(&easel.canvas, (Point){3, 2}, names[i], (Pen){0});
        text_draw(&easel.canvas, (Point){20, 2}, "|", (Pen){0});
        paint(&easel);
        assert_non_null(strstr(emulator_text(&easel.emulator), names[i]));
        assert_int_equal(emulator_cell(&easel.emulator, (Point){20, 2}).chars[0], '|');
    }
    easel_free(&easel);
}

TEST(a_scroll_is_as_cheap_after_a_repaint) {
    Easel easel;
    easel_start(&easel, (PainterOptions){"xterm-256color", .colour = true});
    paint(&easel);
    canvas_put(&easel.canvas, (Point){5, 0}, (Glyph){'@', {.fg = 226}});
    paint(&easel);
    painter_forget(easel.painter);
    draw_landscape(&easel.canvas, (Point){0, 0});
    const size_t whole_bytes = paint(&easel);
    draw_landscape(&easel.canvas, (Point){0, 1});
    assert_in_range(paint(&easel), 1, whole_bytes / 10);
    easel_free(&easel);
}

TEST(a_frame_costs_by_what_changed) {
    Easel easel;
    easel_start(&easel, (PainterOptions){"xterm-256color", .colour = true});
    draw_landscape(&easel.canvas, (Point){0, 0});
    const size_t whole_bytes = paint(&easel);
    assert_int_equal(paint(&easel), 0);
    canvas_put(&easel.canvas, (Point){5, 0}, (Glyph){'@', {.fg = 226}});
    assert_in_range(paint(&easel), 1, 30);
    draw_landscape(&easel.canvas, (Point){0, 1});
    assert_in_range(paint(&easel), 1, whole_bytes / 10);
    draw_landscape(&easel.canvas, (Point){1, 1});
    assert_in_range(paint(&easel), 1, whole_bytes / 10);
    draw_landscape(&easel.canvas, (Point){-1, 2});
    assert_in_range(paint(&easel), 1, whole_bytes / 5);
    painter_forget(easel.painter);
    assert_in_range(paint(&easel), whole_bytes / 2, 2 * whole_bytes);
    easel_free(&easel);
}

// Noise in four colours, between rows of text, with a column of text that stays still.
static void draw_picture(Canvas *canvas, Point scroll) {
    static const Colour colours[] = {16, 95, 234, 234};
    canvas_clear(canvas);
    canvas->picture = (Area){0, 2, canvas->columns - 2, canvas->rows - 4};
    canvas->picture_scroll = scroll;
    for (Point at = {0, 0}; at.y < canvas->rows; at.y++) {
        for (at.x = 0; at.x < canvas->columns; at.x++) {
            const Point place = point_add(at, scroll);
            const uint64_t roll =
                hash_finish(hash_add((uint64_t)place.x, (uint64_t)place.y << 20U));
            const Pen pen = {.fg = colours[roll % 4], .bg = colours[roll / 4 % 4]};
            const uint32_t *blocks = pen.fg == pen.bg ? U" █" : U"▀▄";
            canvas_put(canvas, at,
                       area_contains(canvas->picture, at)
                           ? (Glyph){blocks[roll / 16 % 2], pen}
                           : (Glyph){.character = 'a' + (uint32_t)at.y});
        }
    }
}

// The upper colour times 256, plus the lower.
static int pixels_of(uint32_t character, int fg, int bg) {
    const bool is_full = character == U'█';
    return (is_full || character == U'▀' ? fg : bg) * COLOURS_ALL +
           (is_full || character == U'▄' ? fg : bg);
}

// Checks that the pixels and the text came through. Returns the bytes that it took.
static size_t paint_picture(Easel *easel, Point scroll) {
    draw_picture(&easel->canvas, scroll);
    buffer_clear(&easel->bytes);
    painter_paint(easel->painter, &easel->canvas, &easel->bytes);
    Buffer answers = {0};
    emulator_feed(&easel->emulator, buffer_text(&easel->bytes), &answers);
    buffer_free(&answers);
    for (Point at = {0}; at.y < easel->canvas.rows; at.y++) {
        for (at.x = 0; at.x < easel->canvas.columns; at.x++) {
            const Glyph glyph = *canvas_at(&easel->canvas, at);
            const VTermScreenCell cell = emulator_cell(&easel->emulator, at);
            if (area_contains(easel->canvas.picture, at)) {
                assert_int_equal(
                    pixels_of(cell.chars[0], colour_index(cell.fg), colour_index(cell.bg)),
                    pixels_of(glyph.character, glyph.pen.fg, glyph.pen.bg));
            } else {
                assert_int_equal(cell.chars[0], glyph.character);
            }
        }
    }
    return easel->bytes.length;
}

TEST(a_picture_scrolls_every_way_for_a_fraction_of_its_bytes) {
    const char *const types[] = {"xterm-256color", "tmux-256color", "screen-256color"};
    const Point scrolls[] = {{0, 1}, {0, 3}, {0, 2}, {1, 2}, {2, 3}, {0, 2}, {0, 1}};
    for (int type = 0; type < COUNT_OF(types); type++) {
        Easel easel;
        easel_start(&easel, (PainterOptions){types[type], .unicode = true, .colour = true});
        const size_t whole_bytes = paint_picture(&easel, (Point){0, 0});
        for (int i = 0; i < COUNT_OF(scrolls); i++) {
            assert_in_range(paint_picture(&easel, scrolls[i]), 1, whole_bytes / 4);
        }
        paint_picture(&easel, (Point){200, 200});
        assert_int_equal(paint_picture(&easel, (Point){200, 200}), 0);
        easel_free(&easel);
    }
}

TEST(closing_shows_the_cursor_even_after_a_slide) {
    Easel easel;
    easel_start(&easel, (PainterOptions){"xterm-256color", .colour = true});
    Buffer modes = {0};
    painter_add_opening(&modes);
    emulator_feed(&easel.emulator, buffer_text(&modes), &easel.bytes);
    for (int x = 0; x < 2; x++) {
        draw_landscape(&easel.canvas, (Point){x, 0});
        paint(&easel);
    }
    assert_true(easel.emulator.cursor_is_hidden);
    buffer_clear(&modes);
    painter_add_closing(&modes);
    emulator_feed(&easel.emulator, buffer_text(&modes), &easel.bytes);
    assert_false(easel.emulator.cursor_is_hidden || easel.emulator.on_alternate_screen);
    buffer_free(&modes);
    easel_free(&easel);
}

static FittedPen fitted(int count, Glyph glyph) {
    const ColourScheme scheme =
        colours_choose((TerminalColours){.count = count, .background = RGB_BLACK}, false);
    return colours_fit(&scheme, glyph);
}

TEST(with_few_colours_hues_stay_and_fg_never_matches_bg) {
    assert_int_equal(fitted(COLOURS_BASIC, (Glyph){'r', {.fg = 52}}).fg, 1);
    assert_int_equal(fitted(COLOURS_BRIGHT, (Glyph){'r', {.fg = 196}}).fg, 9);
    assert_int_equal(fitted(COLOURS_BASIC, (Glyph){'r', {.fg = 220}}).fg, 3);
    assert_int_equal(fitted(COLOURS_BRIGHT, (Glyph){'r', {.fg = 236}}).fg, COLOUR_TERMINALS_OWN);
    for (int i = 0; i < COLOURS_ALL * COLOURS_ALL; i++) {
        const Pen pen = {.fg = (Colour)(i % COLOURS_ALL), .bg = (Colour)(i / COLOURS_ALL)};
        const FittedPen few = fitted(COLOURS_BASIC, (Glyph){'r', pen});
        assert_true(few.fg < COLOURS_BASIC && few.bg < COLOURS_BASIC);
        assert_true(few.fg != few.bg || few.fg == COLOUR_TERMINALS_OWN);
        // A film may hold any colour.
        assert_true(fitted(COLOURS_ALL, (Glyph){'r', pen}).fg < COLOURS_ALL);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_follows_the_canvas_on_each_kind_of_terminal),
        cmocka_unit_test(a_few_changes_anywhere_come_through_with_their_pens_and_the_cursor),
        cmocka_unit_test(a_small_frame_asks_for_each_colour_once),
        cmocka_unit_test(the_pen_and_place_of_the_cursor_cost_two_bytes_to_come_back_to),
        cmocka_unit_test(words_are_sent_in_the_order_that_they_are_read),
        cmocka_unit_test(a_word_is_sent_whole_however_many_cells_come_before_it),
        cmocka_unit_test(any_change_comes_through_whatever_sequences_ncurses_picks),
        cmocka_unit_test(cells_that_move_by_a_column_take_no_colours),
        cmocka_unit_test(shifts_in_one_row_leave_each_other_and_the_rest_of_it_alone),
        cmocka_unit_test(marks_stay_on_their_letters_as_rows_change),
        cmocka_unit_test(a_scroll_is_as_cheap_after_a_repaint),
        cmocka_unit_test(a_frame_costs_by_what_changed),
        cmocka_unit_test(a_picture_scrolls_every_way_for_a_fraction_of_its_bytes),
        cmocka_unit_test(closing_shows_the_cursor_even_after_a_slide),
        cmocka_unit_test(with_few_colours_hues_stay_and_fg_never_matches_bg),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
