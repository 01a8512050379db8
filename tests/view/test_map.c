#include <ctype.h>
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/frames.h"
#include "../support/worlds.h"
#include "game/surroundings/objects.h"
#include "underheel/game/setup.h"
#include "underheel/view/letters/symbols.h"

static const char corridor[] = "light: lit\n[map]\n"
                               "############\n"
                               "#@......r.>#\n"
                               "############\n";

static Frames on_level(const char *text) {
    return frames_open(world_on_level(text, 1));
}

// `first`, `middle` that many times, then `last`.
static Frames on_long_level(const char *first, const char *middle, int count, const char *last) {
    Buffer text = {0};
    buffer_add_string(&text, first);
    for (int i = 0; i < count; i++) {
        buffer_add_string(&text, middle);
    }
    buffer_add_string(&text, last);
    const Frames frames = on_level(text.bytes);
    buffer_free(&text);
    return frames;
}

TEST(a_small_level_is_centred_and_moves_show_in_half_tiles) {
    Frames frames = on_level(corridor);
    assert_true(frames_show(&frames, "##@>. . . . . . <r. []##\n"));
    assert_true(point_equals(frames_find(&frames, '@'), (Point){30, 11}));
    frames_hold(&frames, BUTTON_RIGHT, 2);
    assert_int_equal(frames_find(&frames, '@').x, 31);
    frames_close(&frames);
}

TEST(in_ascii_a_walker_keeps_its_arrow_and_still_strides) {
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const Appearance appearance = {.ascii = true};
        const int half = way == DIRECTION_LEFT ? 0 : 1;
        const Glyph first = symbol_of_actor(&appearance, 'r', (Pen){0}, way, 0).halves[half];
        const Glyph second = symbol_of_actor(&appearance, 'r', (Pen){0}, way, 1).halves[half];
        assert_int_equal(first.character, "<^>v"[way]);
        assert_int_equal(second.character, first.character);
        assert_int_not_equal(second.pen.styles, first.pen.styles);
    }
}

TEST(in_ascii_the_way_to_a_far_carrier_is_not_read_as_a_monster) {
    Frames frames = on_long_level("@", ".", 80, "R>\n");
    assert_true(frames_show(&frames, "Key: strike R (E)"));
    frames_close(&frames);
}

TEST(the_dark_hides_all_but_the_keys_carrier) {
    Frames frames =
        on_level("#####################\n#@.#..........z$.R.>#\n#####################\n");
    assert_true(frames_show(&frames, "##@>. ##                          R>\n"));
    assert_false(frames_show(&frames, "zombie"));
    frames_close(&frames);
}

TEST(an_invulnerable_hero_blinks_unless_flashing_is_off) {
    for (int less_flashing = 0; less_flashing <= 1; less_flashing++) {
        Frames frames = on_level(corridor);
        frames.appearance.less_flashing = less_flashing;
        frames.world->heroes[0].invulnerable_ticks = INVULNERABLE_TICKS;
        int blinks = 0;
        for (int i = 0; i < INVULNERABLE_TICKS; i++) {
            const Point hero = frames_find(&frames, '@');
            assert_true(hero.x >= 0);
            const Pen arrow = canvas_at(&frames.canvas, (Point){hero.x + 1, hero.y})->pen;
            blinks += (arrow.styles & STYLE_REVERSE) == 0 ? 1 : 0;
            frames_hold(&frames, 0, 1);
        }
        assert_in_range(blinks, less_flashing ? 0 : 10, less_flashing ? 0 : 20);
        frames_close(&frames);
    }
}

TEST(every_mood_reads_differently_without_colour) {
    Buffer seen[MOOD_COUNT] = {0};
    Frames frames = on_level(corridor);
    for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
        monster_set_mood(&frames.world->monsters[0], mood, ANNOUNCE_TICKS);
        buffer_add_string(&seen[mood], frames_draw(&frames));
        for (Mood other = 0; other < mood; other++) {
            assert_string_not_equal(seen[mood].bytes, seen[other].bytes);
        }
    }
    assert_non_null(strstr(seen[MOOD_AIMING].bytes, "##@>------------<r"));
    for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
        buffer_free(&seen[mood]);
    }
    frames_close(&frames);
}

TEST(a_fuse_counts_down_inside_its_cross) {
    Frames frames = on_level(corridor);
    objects_add(frames.world, (NewObject){.kind = OBJECT_BOMB,
                                          .at = tile_centre((Point){5, 1}),
                                          .strength = BLAST_REACH_TILES});
    assert_true(frames_show(&frames, ". +-+-*4+-+-<r"));
    frames_hold(&frames, 0, 10);
    assert_true(frames_show(&frames, "*3"));
    frames_close(&frames);
}

TEST(scenery_goes_behind_or_in_front_and_never_passes_for_loot) {
    Frames frames =
        on_level("view: side\n[map]\n#@..r..#\n########\n[back]\n.&$...&\n[front]\n....&&\n");
    assert_true(frames_show(&frames, "##@>..  <r&&&&##"));
    frames_close(&frames);
}

TEST(no_tile_loot_or_gear_has_a_letter) {
    for (int ascii = 0; ascii <= 1; ascii++) {
        const Appearance appearance = {.ascii = ascii};
        Symbol symbols[(int)VIEW_COUNT * TILE_KIND_COUNT + LOOT_KIND_COUNT + GEAR_KIND_COUNT];
        int count = 0;
        for (TileKind kind = 0; kind < TILE_KIND_COUNT; kind++) {
            symbols[count++] = symbol_of_tile(&appearance, ZONE_CRYPT, VIEW_TOP, kind);
            symbols[count++] = symbol_of_tile(&appearance, ZONE_CRYPT, VIEW_SIDE, kind);
        }
        for (LootKind kind = 0; kind < LOOT_KIND_COUNT; kind++) {
            symbols[count++] = symbol_of_loot(&appearance, kind);
        }
        for (GearKind kind = 0; kind < GEAR_KIND_COUNT; kind++) {
            symbols[count++] = symbol_of_gear(&appearance, kind);
        }
        for (int i = 0; i < count * TILE_COLUMNS; i++) {
            const uint32_t character = symbols[i / TILE_COLUMNS].halves[i % TILE_COLUMNS].character;
            assert_true(character >= ' ' && character != '@');
            assert_true(character > 127 ? !ascii : !isalpha((int)character));
        }
    }
}

TEST(a_wide_level_scrolls_a_column_at_a_time) {
    Frames frames = on_long_level("view: side\n[map]\n@\n", "##########", 10, "\n");
    grid_put_tile(&frames.world->grid, (Point){38, 1}, TILE_CRACKED_WALL);
    int landmark = frames_find(&frames, '%').x;
    assert_int_equal(landmark, 76);
    for (int i = 0; i < 50 * RUN_TICKS_PER_TILE; i++) {
        frames_hold(&frames, BUTTON_RIGHT, 1);
        const int now = frames_find(&frames, '%').x;
        assert_in_range(landmark - now, 0, 1);
        landmark = now;
    }
    assert_in_range(landmark, 10, 30);
    frames_close(&frames);
}

TEST(a_falling_hero_sees_far_below) {
    Frames frames = on_long_level("view: side\n[map]\n#@#\n", "#.#\n", 80, "###\n");
    while (hero_tile(frames.world->heroes).y < 60) {
        frames_hold(&frames, 0, 1);
        assert_in_range(frames_find(&frames, '@').y, 2, 10);
    }
    frames_close(&frames);
}

TEST(the_cursor_takes_the_camera_along) {
    Frames frames = on_long_level("view: side\n[map]\n#@#\n###\n", "#.#\n", 80, "#>#\n");
    assert_false(frames_show(&frames, "##[]##"));
    frames.extras.has_cursor = true;
    frames.extras.cursor_tile = (Point){1, 82};
    assert_true(frames_show(&frames, "##[]##"));
    frames_close(&frames);
}

static void assert_frame_is_sound(Frames *frames) {
    frames_draw(frames);
    const Canvas *canvas = &frames->canvas;
    bool is_sound = true;
    for (int i = 0; i < canvas->columns * canvas->rows; i++) {
        const Glyph glyph = canvas->glyphs[i];
        is_sound = is_sound && glyph.character >= ' ' &&
                   (!frames->appearance.ascii || glyph.character < 127) &&
                   (!frames->appearance.monochrome || (glyph.pen.fg == 0 && glyph.pen.bg == 0));
    }
    assert_true(is_sound);
}

// The tile cache must never show through as stale.
static void assert_frame_matches_a_fresh_one(Frames *frames) {
    Buffer kept = {0};
    Buffer fresh = {0};
    frames_draw(frames);
    canvas_write_coloured_text(&frames->canvas, &kept);
    scene_rest(frames->scene);
    frames_draw(frames);
    canvas_write_coloured_text(&frames->canvas, &fresh);
    assert_string_equal(kept.bytes, fresh.bytes);
    buffer_free(&kept);
    buffer_free(&fresh);
}

TEST(flames_and_the_edge_of_the_light_move_without_a_trace) {
    Random random = random_stream(2, STREAM_ARRIVALS, 0, 0);
    for (int depth = 1; depth <= FLOOR_COUNT; depth++) {
        Frames frames = frames_open(world_in_dungeon((uint64_t)depth, depth));
        frames.appearance = (Appearance){0};
        // A narrow map scrolls, and cuts tiles in half.
        canvas_resize(&frames.canvas, depth % 3 == 0 ? 41 : SCREEN_COLUMNS, SCREEN_ROWS);
        frames.world->floor.torch_ticks /= depth % 4 < 2 ? 1 : 4;
        Command command = 0;
        for (int i = 0; i < 30; i++) {
            command = restless_command(&random, command);
            frames_hold(&frames, command, 3);
            assert_frame_matches_a_fresh_one(&frames);
        }
        frames_close(&frames);
    }
}

TEST(every_floor_draws_soundly_at_any_size_and_in_any_look) {
    static const Point sizes[] = {{1, 1},   {2, 9},   {300, 1}, {7, 3},    {33, 8},
                                  {79, 23}, {80, 24}, {121, 8}, {300, 100}};
    Random random = random_stream(1, STREAM_ARRIVALS, 0, 0);
    for (int depth = 1; depth <= FLOOR_COUNT; depth++) {
        Frames frames = frames_open(world_in_dungeon((uint64_t)depth, depth));
        setup_give(frames.world, frames.world->heroes, GEAR_CHALK);
        Command command = 0;
        for (size_t size = 0; size < sizeof sizes / sizeof sizes[0]; size++) {
            canvas_resize(&frames.canvas, sizes[size].x, sizes[size].y);
            frames.appearance = (Appearance){.ascii = random_percent(&random, 50),
                                             .monochrome = random_percent(&random, 50),
                                             .theme = (Theme)(depth % THEME_COUNT)};
            for (int i = 0; i < 4; i++) {
                command = restless_command(&random, command);
                frames_hold(&frames, command, 5);
                assert_frame_is_sound(&frames);
            }
            assert_frame_matches_a_fresh_one(&frames);
        }
        frames_close(&frames);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_level_is_centred_and_moves_show_in_half_tiles),
        cmocka_unit_test(in_ascii_a_walker_keeps_its_arrow_and_still_strides),
        cmocka_unit_test(in_ascii_the_way_to_a_far_carrier_is_not_read_as_a_monster),
        cmocka_unit_test(the_dark_hides_all_but_the_keys_carrier),
        cmocka_unit_test(an_invulnerable_hero_blinks_unless_flashing_is_off),
        cmocka_unit_test(every_mood_reads_differently_without_colour),
        cmocka_unit_test(a_fuse_counts_down_inside_its_cross),
        cmocka_unit_test(scenery_goes_behind_or_in_front_and_never_passes_for_loot),
        cmocka_unit_test(no_tile_loot_or_gear_has_a_letter),
        cmocka_unit_test(a_wide_level_scrolls_a_column_at_a_time),
        cmocka_unit_test(a_falling_hero_sees_far_below),
        cmocka_unit_test(the_cursor_takes_the_camera_along),
        cmocka_unit_test(flames_and_the_edge_of_the_light_move_without_a_trace),
        cmocka_unit_test(every_floor_draws_soundly_at_any_size_and_in_any_look),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
