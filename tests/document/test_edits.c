// What each edit does to a level's text, and all that it leaves alone.
#include <string.h>

#include "../support/cmocka_all.h"
#include "underheel/base/random.h"
#include "underheel/document/clipboard.h"
#include "underheel/document/document.h"
#include "underheel/document/header.h"
#include "underheel/document/painting.h"
#include "underheel/document/resize.h"
#include "underheel/document/sections.h"
#include "underheel/document/traits.h"
#include "underheel/level/bundle.h"

#define ROOM "#######\n#@....#\n#....>#\n#######\n"
#define WALL ((Paint){.character = '#'})
#define ERASER ((Paint){.character = ' '})

static Buffer text_from(const char *string) {
    Buffer text = {0};
    buffer_add_string(&text, string);
    return text;
}

static void assert_text(const Buffer *text, const char *expected) {
    assert_string_equal(buffer_text(text).start, expected);
}

static void assert_text_and_free(Buffer *text, const char *expected) {
    assert_text(text, expected);
    buffer_free(text);
}

TEST(painting_changes_one_row_and_keeps_the_way_that_the_file_is_written) {
    Buffer text = text_from("\xEF\xBB\xBF; mine\r\nVIEW = Side  \r\n\r\n[ MAP ]\r\n\r\n#####  \r\n"
                            "#@ >#\r\n#####\t\r\n[Things]\r\n# why\r\nSIGN  2, 0  1,1 is me");
    paint_tile(&text, LAYER_ACTION, (Point){2, 1}, (Paint){.character = '$'});
    paint_tile(&text, LAYER_BACK, (Point){1, 1}, (Paint){.character = '*'});
    paint_tile(&text, LAYER_ACTION, (Point){0, 0}, (Paint){.words = "prize bomb"});
    assert_text_and_free(&text,
                         "\xEF\xBB\xBF; mine\r\nVIEW = Side  \r\n\r\n[ MAP ]\r\n\r\n.####\r\n"
                         "#@$>#\r\n#####\t\r\n\r\n[back]\r\n\r\n\r\n *\r\n\r\n[Things]\r\n# why\r\n"
                         "SIGN  2, 0  1,1 is me\r\nprize bomb 0,0");
}

TEST(a_header_is_changed_in_place_or_given_to_a_bare_grid) {
    Buffer text = text_from("@>");
    header_set(&text, HEADER_KEY_VIEW, text_of("side"));
    assert_text_and_free(&text, "view: side\n\n[map]\n@>");

    text = text_from("Torch = 30 ; tight\nhint: a ; b\n\n[map]\n@>\n");
    header_set(&text, HEADER_KEY_TORCH, text_of("45"));
    header_set(&text, HEADER_KEY_HINT, text_of(""));
    header_set(&text, HEADER_KEY_NAME, text_of("Cave"));
    assert_text_and_free(&text, "Torch = 45 ; tight\nname: Cave\n\n[map]\n@>\n");
}

TEST(erasing_an_edge_keeps_the_size) {
    Buffer text = text_from("  #  \n @ >#\n  #  \n");
    for (int i = 0; i < 3; i++) {
        paint_tile(&text, LAYER_ACTION, (Point[]){{2, 0}, {4, 1}, {2, 2}}[i], ERASER);
    }
    assert_text_and_free(&text, "    .\n @ >\n    .\n");
}

TEST(monsters_that_spell_a_word_are_still_monsters) {
    Buffer text = text_from("@       >\n#  ra\n");
    paint_tile(&text, LAYER_ACTION, (Point){1, 1}, WALL);
    assert_text_and_free(&text, "@       >\n##.ra....\n");
}

TEST(bytes_that_are_not_understood_are_kept) {
    Buffer text = text_from("nonsense\n[map]\n@\xE9.>\n[notes]\nanything\n[things]\nwhat 1,x\n");
    paint_tile(&text, LAYER_ACTION, (Point){2, 0}, WALL);
    assert_text_and_free(&text,
                         "nonsense\n[map]\n@\xE9#>\n[notes]\nanything\n[things]\nwhat 1,x\n");
}

TEST(painting_removes_what_was_there_and_moves_the_start) {
    Buffer text = text_from("fork: 5,1\n[map]\n#@r..>>\n[things]\ntwist swift 2,0\n"
                            "lever 3,0 opens 0,0 4,0\nmonster bat 2,0 back\n");
    header_set_fork(&text, &(Point){5, 0});
    for (int i = 0; i < 3; i++) {
        paint_tile(&text, LAYER_ACTION, (Point[]){{2, 0}, {0, 0}, {5, 0}}[i], ERASER);
    }
    paint_tile(&text, LAYER_ACTION, (Point){1, 0}, WALL);
    paint_tile(&text, LAYER_ACTION, (Point){5, 0}, (Paint){.character = '@'});
    assert_text_and_free(&text,
                         "[map]\n.....@>\n[things]\nlever 3,0 opens 4,0\nmonster bat 2,0 back\n");
}

TEST(a_fill_stops_at_walls_and_things) {
    Buffer text = text_from("@. ..#.>\n[things]\nsign 3,0 Hi\n");
    Shape shape = shape_of_fill(buffer_text(&text), LAYER_ACTION, (Point){1, 0});
    paint_shape(&text, LAYER_ACTION, &shape, (Paint){.character = '-'});
    shape_free(&shape);
    assert_text_and_free(&text, "@--..#.>\n[things]\nsign 3,0 Hi\n");
}

static void move_block(Buffer *text, TileBlock block, Point tile) {
    Clipboard clipboard = {0};
    clipboard_cut(&clipboard, text, LAYER_ACTION, block);
    clipboard_paste(&clipboard, text, tile);
    clipboard_free(&clipboard);
}

TEST(a_link_follows_whichever_end_is_moved) {
    Buffer text = text_from(ROOM "[things]\nlever 2,1 opens 3,1\n");
    move_block(&text, (TileBlock){{2, 1}, {3, 1}}, (Point){1, 2});
    assert_text(&text, ROOM "\n[things]\nlever 1,2 opens 2,2\n");
    move_block(&text, (TileBlock){{2, 2}, {2, 2}}, (Point){4, 1});
    assert_text(&text, ROOM "\n[things]\nlever 1,2 opens 4,1\n");
    move_block(&text, (TileBlock){{1, 2}, {1, 2}}, (Point){3, 2});
    paint_link(&text, "lever", (Point){3, 2}, "opens", (Point){5, 1});
    assert_text_and_free(&text, ROOM "\n[things]\nlever 3,2 opens 4,1 5,1\n");
}

TEST(a_copy_has_no_start_and_no_key_and_a_path_goes_whole) {
    Buffer text = text_from("@R......>\n[back]\n *\n[things]\nlift 2,0 to 3,0 width 2\n"
                            "boss Ram 2,0 key swift\nsign 1,0 See 1,0\n");
    Clipboard clipboard = {0};
    clipboard_copy(&clipboard, buffer_text(&text), LAYER_ACTION, (TileBlock){{0, 0}, {2, 0}});
    clipboard_paste(&clipboard, &text, (Point){4, 0});
    clipboard_free(&clipboard);
    assert_text_and_free(&text,
                         "@R...r..>\n[back]\n *   *\n[things]\nlift 2,0 to 3,0 width 2\n"
                         "boss Ram 2,0 key swift\nsign 1,0 See 1,0\nlift 6,0 to 7,0 width 2\n"
                         "boss Ram 6,0 swift\nsign 5,0 See 1,0\n");
}

TEST(resizing_moves_all_that_lies_beyond) {
    const char *original =
        "fork: 5,2\n[map]\n" ROOM "[front]\n\n\n    !\n[things]\nlever 2,1 opens 4,2\n";
    Buffer text = text_from(original);
    Problem problem;
    assert_true(resize_at(&text, (Point){2, 1}, (Point){2, 1}, &problem));
    assert_text(&text, "fork: 7,3\n[map]\n#########\n#@......#\n#.......#\n#......>#\n#########\n"
                       "[front]\n\n\n\n      !\n[things]\nlever 2,1 opens 6,3\n");
    assert_true(resize_at(&text, (Point){3, 2}, (Point){-2, -1}, &problem));
    assert_text(&text, original);
    assert_false(resize_at(&text, (Point){1, 1}, (Point){-1, 0}, &problem));
    assert_false(resize_to(&text, (Point){GRID_MAX_SIDE + 1, 4}, &problem));
    assert_text_and_free(&text, original);
}

TEST(traits_are_given_to_letters_and_to_lines_and_taken_back) {
    const char *original = "@r.>\n\n[things]\nboss Ram 2,0\n";
    Buffer text = text_from(original);
    for (Point tile = {1, 0}; tile.x <= 2; tile.x++) {
        traits_set_key(&text, tile, true);
        traits_set_twist(&text, tile, "swift", true);
        traits_set_twist(&text, tile, "fiery", true);
        traits_set_facing(&text, tile, "up");
    }
    assert_text(&text, "@R.>\n\n[things]\nboss Ram 2,0 key swift fiery\ntwist swift fiery 1,0\n"
                       "facing up 1,0\nfacing up 2,0\n");
    for (Point tile = {1, 0}; tile.x <= 2; tile.x++) {
        traits_set_key(&text, tile, false);
        traits_set_twist(&text, tile, "swift", false);
        traits_set_twist(&text, tile, "fiery", false);
        traits_set_facing(&text, tile, NULL);
    }
    assert_text_and_free(&text, original);
}

static bool is_level(const BundledFile *file) {
    return strcmp(file->folder, "tutorial") == 0 || strcmp(file->folder, "challenges") == 0;
}

// By the variant's bits: with CRLF, with a byte-order mark, and with no last line ending.
static Buffer variant_of(Text original, unsigned variant) {
    Buffer text = text_from((variant & 2U) != 0 ? "\xEF\xBB\xBF" : "");
    for (Text line; text_take_line(&original, &line);) {
        buffer_add(&text, line);
        if (original.length > 0 || (variant & 4U) == 0) {
            buffer_add_string(&text, (variant & 1U) != 0 ? "\r\n" : "\n");
        }
    }
    return text;
}

TEST(every_bundled_level_is_read_and_written_back_to_the_byte) {
    Level *level = level_create();
    for (const BundledFile *file = bundled_files; file < bundled_files + bundled_file_count;
         file++) {
        for (unsigned variant = 0; is_level(file) && variant < 8; variant++) {
            Buffer text = variant_of(file->text, variant);
            Buffer original = variant_of(file->text, variant);
            Layers layers = layers_read(buffer_text(&text));
            Problem problem;
            assert_true(level_parse(level, buffer_text(&text), &problem));
            assert_true(point_equals(layers.size, (Point){level->grid.width, level->grid.height}));
            layers_write(&layers, &text);
            assert_true(resize_at(&text, (Point){0}, (Point){0}, &problem));
            assert_text_and_free(&text, original.bytes);
            layers_free(&layers);
            buffer_free(&original);
        }
    }
    free(level);
}

static Point any_tile(Random *random, Point size) {
    return (Point){random_below(random, size.x), random_below(random, size.y)};
}

static void edit_at_random(Random *random, Buffer *text) {
    static const char characters[] = "  ##$^rb>";
    const Point size = layers_measure(buffer_text(text));
    const Point tile = any_tile(random, size);
    const TileBlock block = tile_block_between(tile, any_tile(random, size));
    Problem ignored;
    switch (random_below(random, 5)) {
    case 0:
        move_block(text, block, any_tile(random, size));
        return;
    case 1:
        resize_at(text, tile, (Point){random_between(random, -2, 2), random_between(random, -2, 2)},
                  &ignored);
        return;
    case 2:
        paint_link(text, "lever", block.first, "opens", block.last);
        break;
    default: {
        const Layer layer = (Layer)random_below(random, LAYER_COUNT);
        const char character = characters[random_below(random, sizeof characters - 1)];
        Shape shape = shape_of_outline(size, block);
        paint_shape(text, layer, &shape, (Paint){.character = (uint32_t)character});
        shape_free(&shape);
        Layers layers = layers_read(buffer_text(text));
        const uint32_t painted = *layers_at(&layers, layer, block.last);
        assert_true(painted == (uint32_t)character || painted == START_GLYPH ||
                    (glyph_is_blank(painted) && character == ' '));
        layers_free(&layers);
    }
    }
    assert_true(point_equals(layers_measure(buffer_text(text)), size));
}

static void assert_written_like(Text text, unsigned variant) {
    assert_int_equal(text_without_byte_order_mark(text).length < text.length, (variant & 2U) != 0);
    assert_int_equal(text.start[text.length - 1] != '\n', (variant & 4U) != 0);
    for (size_t i = 1; i < text.length; i++) {
        assert_true(text.start[i] != '\n' || (text.start[i - 1] == '\r') == ((variant & 1U) != 0));
    }
}

TEST(random_edits_undo_to_the_start_and_redo_to_the_end) {
    enum { EDITS = 15 };
    for (int i = 0; i < bundled_file_count; i++) {
        if (!is_level(&bundled_files[i])) {
            continue;
        }
        Random random = random_stream((uint64_t)i, STREAM_BOT, 0, 0);
        const unsigned variant = (unsigned)i % 8;
        Document document = {.text = variant_of(bundled_files[i].text, variant)};
        Buffer original = text_from(document.text.bytes);
        Buffer text = text_from(document.text.bytes);
        Point tile = {0};
        for (int edit = 0; edit < EDITS; edit++) {
            edit_at_random(&random, &text);
            assert_written_like(buffer_text(&text), variant);
            document_change(&document, buffer_text(&text), tile, random_percent(&random, 20));
        }
        assert_false(text_equals(buffer_text(&text), buffer_text(&original)));
        while (document_undo(&document, &tile)) {
        }
        assert_text(&original, document.text.bytes);
        while (document_redo(&document, &tile)) {
        }
        assert_text_and_free(&text, document.text.bytes);
        buffer_free(&original);
        document_free(&document);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(painting_changes_one_row_and_keeps_the_way_that_the_file_is_written),
        cmocka_unit_test(a_header_is_changed_in_place_or_given_to_a_bare_grid),
        cmocka_unit_test(erasing_an_edge_keeps_the_size),
        cmocka_unit_test(monsters_that_spell_a_word_are_still_monsters),
        cmocka_unit_test(bytes_that_are_not_understood_are_kept),
        cmocka_unit_test(painting_removes_what_was_there_and_moves_the_start),
        cmocka_unit_test(a_fill_stops_at_walls_and_things),
        cmocka_unit_test(a_link_follows_whichever_end_is_moved),
        cmocka_unit_test(a_copy_has_no_start_and_no_key_and_a_path_goes_whole),
        cmocka_unit_test(resizing_moves_all_that_lies_beyond),
        cmocka_unit_test(traits_are_given_to_letters_and_to_lines_and_taken_back),
        cmocka_unit_test(every_bundled_level_is_read_and_written_back_to_the_byte),
        cmocka_unit_test(random_edits_undo_to_the_start_and_redo_to_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
