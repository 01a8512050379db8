// The play screen, drawn with sprites.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/frames.h"
#include "../support/worlds.h"
#include "underheel/base/array.h"
#include "underheel/game/sight.h"
#include "underheel/ui/session.h"
#include "underheel/view/layout.h"
#include "underheel/view/rgb.h"
#include "view/sprites/sprite_map.h"

#define HALL(row)                                                                                  \
    "light: lit\n[map]\n#########\n#@......#\n#.......#\n" row "\n#.......#\n#......>#\n#########" \
    "\n"

enum { SIZE = SMALL_TILE_PIXELS };

static Frames zoomed(World *world) {
    Frames frames = frames_open(world);
    frames.appearance = (Appearance){0};
    canvas_resize(&frames.canvas, 160, 48);
    frames_draw(&frames);
    return frames;
}

// Of the last frame, in pixels from the floor's corner.
static Colour pixel_at(const Frames *frames, Point pixel) {
    const Canvas *canvas = &frames->canvas;
    const Point cell = {canvas->picture.left + pixel.x - canvas->picture_scroll.x,
                        canvas->picture.top + pixel.y / 2 - canvas->picture_scroll.y};
    assert_true(area_contains(canvas->picture, cell));
    const Glyph glyph = *canvas_at(canvas, cell);
    return glyph.character == (pixel.y % 2 == 0 ? U'▀' : U'▄') ? glyph.pen.fg : glyph.pen.bg;
}

static uint64_t hash_tile(const Frames *frames, Point tile) {
    uint64_t hash = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        hash = hash * 257 +
               pixel_at(frames, (Point){tile.x * SIZE + i % SIZE, tile.y * SIZE + i / SIZE});
    }
    return hash;
}

static bool tile_has(const Frames *frames, Point tile, Colour colour) {
    for (int i = 0; i < SIZE * SIZE; i++) {
        if (pixel_at(frames, (Point){tile.x * SIZE + i % SIZE, tile.y * SIZE + i / SIZE}) ==
            colour) {
            return true;
        }
    }
    return false;
}

static int brightness_at(const Frames *frames, Point tile) {
    return rgb_brightness(rgb_of_colour(pixel_at(frames, (Point){tile.x * SIZE, tile.y * SIZE})));
}

TEST(the_zoom_follows_the_window_the_setting_and_the_terminal) {
    const Capabilities full = {.has_unicode = true, .has_colour = true, .shows_sprites = true};
    Capabilities slow = full;
    slow.has_slow_link = true;
    const struct {
        Point size;
        Appearance wanted;
        Capabilities capabilities;
        Zoom zoom;
    } cases[] = {
        {{80, 24}, {0}, full, ZOOM_LETTERS},
        {{143, 60}, {0}, full, ZOOM_LETTERS},
        {{300, 38}, {0}, full, ZOOM_LETTERS},
        {{144, 39}, {0}, full, ZOOM_SMALL},
        {{200, 56}, {0}, full, ZOOM_SMALL},
        {{216, 56}, {0}, full, ZOOM_LARGE},
        {{80, 24}, {.zoom = ZOOM_LARGE}, full, ZOOM_LARGE},
        {{240, 66}, {.zoom = ZOOM_LETTERS}, full, ZOOM_LETTERS},
        {{240, 66}, {.zoom = ZOOM_SMALL, .ascii = true}, full, ZOOM_LETTERS},
        {{240, 66}, {.zoom = ZOOM_SMALL}, {.has_unicode = true, .has_colour = true}, ZOOM_LETTERS},
        {{240, 66}, {0}, slow, ZOOM_LETTERS},
        {{240, 66}, {.zoom = ZOOM_SMALL}, slow, ZOOM_SMALL},
    };
    World *world = world_on_level("@.>\n", 1);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Appearance appearance = appearance_within(cases[i].wanted, cases[i].capabilities);
        const Area screen = {0, 0, cases[i].size.x, cases[i].size.y};
        assert_int_equal(layout_plan(screen, &world->grid, &appearance).zoom, cases[i].zoom);
    }
    free(world);
}

TEST(letters_leave_no_picture_behind) {
    Frames frames = zoomed(world_on_level("@.>\n", 1));
    assert_int_equal(frames.canvas.picture.rows, 2);
    frames.appearance.zoom = ZOOM_LETTERS;
    frames_draw(&frames);
    assert_int_equal(frames.canvas.picture.rows, 0);
    frames_close(&frames);
}

TEST(a_run_moves_a_pixel_at_a_time) {
    Frames frames = zoomed(world_on_level(HALL("#.......#"), 1));
    for (int tick = 0; tick < 8; tick++) {
        const int column = frames.canvas.cursor.x;
        const uint64_t before =
            hash_tile(&frames, (Point){2, 1}) + hash_tile(&frames, (Point){3, 1});
        frames_hold(&frames, BUTTON_RIGHT, 1);
        frames_draw(&frames);
        assert_int_equal(frames.canvas.cursor.x, column + 1);
        assert_int_not_equal(hash_tile(&frames, (Point){2, 1}) + hash_tile(&frames, (Point){3, 1}),
                             before);
    }
    frames_close(&frames);
}

TEST(a_green_bar_is_behind_a_knight_whichever_way_it_faces) {
    const Point tile = {4, 3};
    Frames frames = zoomed(world_on_level(HALL("#...k...#"), 1));
    Monster *knight = &frames.world->monsters[0];
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        knight->body.facing = way;
        frames_draw(&frames);
        for (Direction side = 0; side < DIRECTION_COUNT; side++) {
            assert_int_equal(tile_has(&frames, point_step(tile, side, 1), WEAK_SIDE_COLOUR),
                             side == direction_opposite(way));
        }
    }
    frames_close(&frames);
}

TEST(light_falls_off_and_closes_in_and_the_unknown_is_black) {
    Frames frames = zoomed(world_on_level("torch: 60\n[map]\n"
                                          "########################\n"
                                          "#@....................>#\n"
                                          "########################\n",
                                          1));
    const int distances[] = {1, 4, 6, 11, 19};
    for (int i = 1; i < COUNT_OF(distances); i++) {
        assert_true(brightness_at(&frames, (Point){1 + distances[i], 1}) <
                    brightness_at(&frames, (Point){1 + distances[i - 1], 1}));
    }
    const int remembered = brightness_at(&frames, (Point){12, 1});
    assert_int_equal(brightness_at(&frames, (Point){20, 1}), 0);
    assert_true(brightness_at(&frames, (Point){12, 2}) > brightness_at(&frames, (Point){7, 1}));
    frames.world->floor.torch_ticks = 1;
    frames_draw(&frames);
    assert_int_equal(brightness_at(&frames, (Point){7, 1}), remembered);
    frames_close(&frames);
}

TEST(no_effect_changes_a_hazard_or_a_monster) {
    Frames frames = zoomed(world_on_level(HALL("#..^k^..#"), 1));
    frames.appearance.less_flashing = true;
    for (EventKind kind = EVENT_FLOOR_ENTERED + 1; kind < EVENT_KIND_COUNT; kind++) {
        scene_reset(frames.scene, viewpoint_of(frames.world, 0));
        frames_draw(&frames);
        Colour before[3 * SIZE * SIZE];
        for (int i = 0; i < COUNT_OF(before); i++) {
            before[i] = pixel_at(&frames, (Point){3 * SIZE + i / SIZE, 3 * SIZE + i % SIZE});
        }
        Events events = {0};
        for (int i = 0; i < 12; i++) {
            const Point at = tile_centre((Point){3 + i % 3, 2 + i / 3});
            events_add(&events, (Event){.kind = kind, .at = at, .amount = 2, .gear = GEAR_BOMB});
        }
        scene_observe(frames.scene, viewpoint_of(frames.world, 0), &events);
        frames_draw(&frames);
        for (int i = 0; i < COUNT_OF(before); i++) {
            // The floor between a sprite's pixels is a dark grey.
            if (before[i] < COLOUR_FIRST_GREY) {
                assert_int_equal(
                    pixel_at(&frames, (Point){3 * SIZE + i / SIZE, 3 * SIZE + i % SIZE}),
                    before[i]);
            }
        }
    }
    frames_close(&frames);
}

static int count_changing_frames(bool less_flashing) {
    Frames frames = zoomed(world_on_level(HALL("#.$.*.!.#"), 1));
    frames.appearance.less_flashing = less_flashing;
    int changes = 0;
    uint64_t last = 0;
    for (int tick = 0; tick < 100; tick++) {
        frames_hold(&frames, 0, 1);
        frames_draw(&frames);
        uint64_t hash = 0;
        for (int i = 0; i < 9 * 7; i++) {
            hash = hash * 31 + hash_tile(&frames, (Point){i % 9, i / 9});
        }
        changes += tick > 0 && hash != last ? 1 : 0;
        last = hash;
    }
    frames_close(&frames);
    return changes;
}

TEST(with_less_flashing_a_still_room_is_still) {
    assert_true(count_changing_frames(false) > 0);
    assert_int_equal(count_changing_frames(true), 0);
}

static Point find_in_picture(const Frames *frames, uint32_t character) {
    const Canvas *canvas = &frames->canvas;
    for (int i = 0; i < canvas->columns * canvas->rows; i++) {
        const Point at = {i % canvas->columns, i / canvas->columns};
        if (area_contains(canvas->picture, at) && canvas->glyphs[i].character == character) {
            return at;
        }
    }
    fail();
    return (Point){0};
}

static int count_on_map(const Frames *frames, uint32_t character) {
    const Canvas *canvas = &frames->canvas;
    const Area map =
        layout_plan(canvas_area(canvas), &frames->world->grid, &frames->appearance).map;
    int count = 0;
    for (int i = 0; i < map.columns * map.rows; i++) {
        const Point at = {map.left + i % map.columns, map.top + i / map.columns};
        count += canvas_at(canvas, at)->character == character ? 1 : 0;
    }
    return count;
}

TEST(monsters_that_overlap_each_show_their_arrow_at_every_zoom) {
    Frames frames = zoomed(world_on_level(HALL("#.r.k.z.#"), 1));
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        int wanted[DIRECTION_COUNT] = {0};
        for (int i = 0; i < 3; i++) {
            Body *body = &frames.world->monsters[i].body;
            body->facing = (Direction)random_below(&random, DIRECTION_COUNT);
            body->at = point_step(tile_centre((Point){4, 3}), body->facing,
                                  (random_below(&random, 5) - 2) * TILE_UNITS / 4);
            body->was = body->at;
            wanted[body->facing]++;
        }
        frames.appearance.zoom = (Zoom)(ZOOM_LETTERS + round % 3);
        frames_draw(&frames);
        const Direction hero = hero_body(&frames.world->heroes[0])->facing;
        wanted[hero] += frames.appearance.zoom == ZOOM_LETTERS ? 1 : 0;
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            assert_int_equal(count_on_map(&frames, U"◄▲►▼"[way]), wanted[way]);
        }
    }
    frames_close(&frames);
}

TEST(a_monster_under_another_shows_its_own_colours) {
    enum { RAT_FUR = 180, KNIGHT_BLUE = 75 };
    const Point tile = {4, 3};
    Frames frames = zoomed(world_on_level(HALL("#.r.k...#"), 1));
    frames.world->monsters[0].body = frames.world->monsters[1].body;
    frames_draw(&frames);
    bool has_rat = false;
    bool has_knight = false;
    for (int i = 0; i < 9; i++) {
        const Point near = point_add(tile, (Point){i % 3 - 1, i / 3 - 1});
        has_rat = has_rat || tile_has(&frames, near, RAT_FUR);
        has_knight = has_knight || tile_has(&frames, near, KNIGHT_BLUE);
    }
    assert_true(has_rat && has_knight);
    frames_close(&frames);
}

TEST(a_hazard_under_a_monster_shows_red) {
    enum { RED = 196, DARK_RED = 88 };
    const Point tile = {4, 3};
    Frames frames = zoomed(world_on_level(HALL("#...k...#"), 1));
    static const TileKind kinds[] = {TILE_FLOOR, TILE_VENT, TILE_CRUMBLING};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const bool is_hazard = kinds[i] != TILE_FLOOR;
        Grid *grid = &frames.world->grid;
        grid_put_tile(grid, tile, kinds[i]);
        frames.appearance.zoom = ZOOM_SMALL;
        frames_draw(&frames);
        assert_int_equal(tile_has(&frames, tile, RED), is_hazard);
        frames.appearance.zoom = ZOOM_LETTERS;
        frames_draw(&frames);
        const Area map = layout_plan(canvas_area(&frames.canvas), grid, &frames.appearance).map;
        const Point place = {map.left + 2 * tile.x, map.top + tile.y};
        assert_int_equal(canvas_at(&frames.canvas, place)->pen.bg == DARK_RED, is_hazard);
    }
    frames_close(&frames);
}

TEST(a_shot_is_named_and_drawn_by_its_shooter) {
    static const MonsterKind shooters[] = {MONSTER_ARCHER, MONSTER_HERMIT, MONSTER_WEATHERCOCK};
    static const char *const names[] = {"Arrow: ", "Spit: ", "Feather: "};
    const Point tile = {4, 3};
    uint64_t last = 0;
    for (int i = 0; i < COUNT_OF(shooters); i++) {
        Frames frames = zoomed(world_on_level(HALL("#.......#"), 1));
        frames.world->objects[frames.world->object_count++] =
            (Object){.kind = OBJECT_ARROW, .body.at = tile_centre(tile), .monster = shooters[i]};
        scene_reset(frames.scene, viewpoint_of(frames.world, 0));
        assert_true(frames_show(&frames, names[i]));
        assert_int_not_equal(hash_tile(&frames, tile), last);
        last = hash_tile(&frames, tile);
        frames_close(&frames);
    }
}

TEST(a_message_of_two_rows_leaves_the_list_whole_where_there_is_room) {
    Frames frames = zoomed(world_on_level(HALL("#.....R.#") "[things]\nware bomb 2,1 27\n", 1));
    assert_true(frames_show(&frames, gear_hint(GEAR_BOMB, VIEW_TOP)));
    assert_true(frames_show(&frames, "key, weak: "));
    frames_close(&frames);
}

TEST(a_map_is_whole_tiles_tall_and_its_list_has_room_for_sprites) {
    World *world = world_in_dungeon(1, 13);
    for (int rows = 40; rows < 80; rows++) {
        const Layout layout = layout_plan((Area){0, 0, 240, rows}, &world->grid, &(Appearance){0});
        assert_int_equal(layout.map.rows % layout.tile_size.y, 0);
        assert_int_equal(layout.monster_list.rows, layout.tile_size.y);
        assert_true(layout.footer.top < rows);
    }
    free(world);
}

TEST(a_price_is_text_over_the_picture_in_both_themes) {
    Frames frames = zoomed(world_on_level(HALL("#.......#") "[things]\nware bomb 4,3 27\n", 1));
    for (Theme theme = THEME_DARK; theme <= THEME_LIGHT; theme++) {
        frames.appearance.theme = theme;
        assert_true(frames_show(&frames, "$27"));
        const Pen pen = canvas_at(&frames.canvas, find_in_picture(&frames, '7'))->pen;
        assert_true(rgb_brightness(rgb_of_colour(pen.fg)) > 150);
        assert_int_equal(pen.bg, COLOUR_BLACK);
    }
    frames_close(&frames);
}

TEST(any_play_shows_the_hero_at_any_zoom_and_size) {
    static const Point sizes[] = {{1, 1}, {7, 9}, {40, 12}, {81, 25}, {161, 47}};
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = {seed};
        Frames frames = zoomed(world_in_jumble(&random, 0));
        give_any_gear(frames.world, &frames.world->heroes[0], &random);
        Command command = 0;
        for (int step = 0; step < 30 && frames.world->run.status == STATUS_PLAYING; step++) {
            const Point size = sizes[step % COUNT_OF(sizes)];
            command = restless_command(&random, command);
            frames_hold(&frames, command, 3);
            frames.appearance.zoom = step % 2 == 0 ? ZOOM_SMALL : ZOOM_LARGE;
            canvas_resize(&frames.canvas, size.x, size.y);
            frames_draw(&frames);
            if (size.x >= SCREEN_COLUMNS &&
                grid_contains(&frames.world->grid, hero_tile(&frames.world->heroes[0]))) {
                assert_true(area_contains(frames.canvas.picture, frames.canvas.cursor));
            }
        }
        frames_close(&frames);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_zoom_follows_the_window_the_setting_and_the_terminal),
        cmocka_unit_test(letters_leave_no_picture_behind),
        cmocka_unit_test(a_run_moves_a_pixel_at_a_time),
        cmocka_unit_test(a_green_bar_is_behind_a_knight_whichever_way_it_faces),
        cmocka_unit_test(light_falls_off_and_closes_in_and_the_unknown_is_black),
        cmocka_unit_test(no_effect_changes_a_hazard_or_a_monster),
        cmocka_unit_test(with_less_flashing_a_still_room_is_still),
        cmocka_unit_test(monsters_that_overlap_each_show_their_arrow_at_every_zoom),
        cmocka_unit_test(a_monster_under_another_shows_its_own_colours),
        cmocka_unit_test(a_hazard_under_a_monster_shows_red),
        cmocka_unit_test(a_shot_is_named_and_drawn_by_its_shooter),
        cmocka_unit_test(a_message_of_two_rows_leaves_the_list_whole_where_there_is_room),
        cmocka_unit_test(a_map_is_whole_tiles_tall_and_its_list_has_room_for_sprites),
        cmocka_unit_test(a_price_is_text_over_the_picture_in_both_themes),
        cmocka_unit_test(any_play_shows_the_hero_at_any_zoom_and_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
