// In letters, things that mean different things look different.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/frames.h"
#include "../support/worlds.h"
#include "game/surroundings/objects.h"
#include "term/contrast.h"
#include "underheel/base/phrase.h"
#include "underheel/view/letters/symbols.h"
#include "underheel/view/palette.h"

static const Point spot = {6, 3};
static const char scenery[] = ":#|!*,\"0+~-=";
static const Appearance appearances[] = {
    {.theme = THEME_DARK},
    {.theme = THEME_LIGHT},
    {.theme = THEME_COLOUR_BLIND},
    {.ascii = true, .monochrome = true},
};

typedef struct {
    const char *name;
    Symbol symbol;
    bool is_harmless;
} Look;

typedef struct {
    Appearance appearance;
    ZoneKind zone;
    View view;
    int count;
    Look all[128];
} Looks;

static Frames open_hall(const Looks *looks) {
    const Phrase text =
        phrase_of("view: %s\nzone: %s\nlight: lit\n[map]\n############\n#..........#\n"
                  "#..........#\n#@.........#\n############\n",
                  view_name(looks->view), zone_types[looks->zone].name);
    Frames frames = frames_open(world_on_level(text.text, 1));
    frames.appearance = looks->appearance;
    return frames;
}

// The cursor is on the hero, who faces right.
static Symbol symbol_on(Frames *frames, Point tile) {
    frames_draw(frames);
    const Point gap = point_subtract(tile, hero_tile(&frames->world->heroes[0]));
    const Glyph *left = canvas_at(
        &frames->canvas, point_add(frames->canvas.cursor, (Point){gap.x * TILE_COLUMNS, gap.y}));
    return (Symbol){{left[0], left[1]}};
}

// Closes the frames.
static void note(Looks *looks, Frames *frames, const char *name, bool is_harmless) {
    assert_true(looks->count < COUNT_OF(looks->all));
    looks->all[looks->count++] = (Look){name, symbol_on(frames, spot), is_harmless};
    frames_close(frames);
}

static void note_ground(Looks *looks) {
    for (TileKind kind = 0; kind < TILE_KIND_COUNT; kind++) {
        // In side view a pit is air. Seen from above, a tile that has crumbled is a pit.
        if (kind != (looks->view == VIEW_SIDE ? TILE_PIT : TILE_CRUMBLED) && kind != TILE_FLOOR) {
            Frames frames = open_hall(looks);
            grid_put_tile(&frames.world->grid, spot, kind);
            note(looks, &frames, tile_types[kind].name, false);
        }
    }
    for (LootKind kind = LOOT_NONE + 1; kind < LOOT_KIND_COUNT; kind++) {
        Frames frames = open_hall(looks);
        grid_put_loot(&frames.world->grid, spot, kind);
        note(looks, &frames, loot_types[kind].name, false);
    }
    for (const char *each = scenery; *each != '\0'; each++) {
        Frames frames = open_hall(looks);
        Grid *grid = &frames.world->grid;
        Cell cell = grid_cell(grid, spot);
        cell.back = (uint32_t)*each;
        grid_put(grid, spot, cell);
        note(looks, &frames, "scenery", true);
    }
}

static void note_monster(Looks *looks, MonsterKind kind, Mood mood) {
    Frames frames = open_hall(looks);
    Monster *monster = &frames.world->monsters[frames.world->monster_count++];
    *monster = (Monster){.kind = kind,
                         .hits = 1,
                         .mood = mood,
                         .body = monster_body(&frames.world->grid, kind, spot)};
    monster_derive(monster);
    note(looks, &frames, monster_types[kind].name, false);
}

static void note_movers(Looks *looks) {
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        if (looks->view == VIEW_TOP || monster_types[kind].extra_tiles.y == 0) {
            note_monster(looks, kind, MOOD_ROAMING);
        }
    }
    note_monster(looks, MONSTER_FLAME, MOOD_BURNING);
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        // A dart means what an arrow does, a barrel is a cask that rolls, and a wave has no one
        // place.
        if (kind != OBJECT_DART && kind != OBJECT_BARREL && kind != OBJECT_WAVE) {
            Frames frames = open_hall(looks);
            objects_add(frames.world, (NewObject){.kind = kind, .at = tile_centre(spot)});
            note(looks, &frames, object_types[kind].name, false);
        }
    }
}

static void note_things(Looks *looks) {
    const ThingKind kinds[] = {THING_PRIZE, THING_KEEPER, THING_ALTAR, THING_LEVER, THING_SIGN};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Frames frames = open_hall(looks);
        things_add(&frames.world->things, &frames.world->grid,
                   &(Thing){.kind = kinds[i], .tile = spot, .target = {9, 3}, .gear = GEAR_FANG});
        note(looks, &frames, thing_types[kinds[i]].name, false);
    }
}

static bool glyphs_match(Glyph a, Glyph b, bool minds_pens) {
    return a.character == b.character &&
           (!minds_pens || a.character == ' ' || memcmp(&a.pen, &b.pen, sizeof a.pen) == 0);
}

// Scenery must differ in shape, since a dim ladder is still a ladder.
static void assert_apart(const Looks *looks, const Look *a, const Look *b) {
    const bool minds_pens = !a->is_harmless && !b->is_harmless;
    if (strcmp(a->name, b->name) != 0 &&
        glyphs_match(a->symbol.halves[0], b->symbol.halves[0], minds_pens) &&
        glyphs_match(a->symbol.halves[1], b->symbol.halves[1], minds_pens)) {
        fail_msg("%s looks like %s in the %s, as U+%04X", a->name, b->name,
                 zone_types[looks->zone].name, a->symbol.halves[0].character);
    }
}

TEST(no_two_things_of_different_meaning_look_alike) {
    for (int i = 0; i < COUNT_OF(appearances) * ZONE_KIND_COUNT * VIEW_COUNT; i++) {
        Looks looks = {.appearance = appearances[i / VIEW_COUNT / ZONE_KIND_COUNT],
                       .zone = (ZoneKind)(i / VIEW_COUNT % ZONE_KIND_COUNT),
                       .view = (View)(i % VIEW_COUNT)};
        note_ground(&looks);
        note_movers(&looks);
        note_things(&looks);
        Frames frames = open_hall(&looks);
        const Pen hero = symbol_on(&frames, (Point){1, 3}).halves[0].pen;
        frames_close(&frames);
        for (const Look *a = looks.all; a < looks.all + looks.count; a++) {
            assert_true(looks.appearance.monochrome ||
                        memcmp(&hero, &a->symbol.halves[0].pen, sizeof hero) != 0);
            for (const Look *b = looks.all; b < a; b++) {
                assert_apart(&looks, a, b);
            }
        }
    }
}

// A medium shade is half its foreground and half its background.
static Rgb wall_colour(const Appearance *appearance, ZoneKind zone) {
    const Rgb stone = rgb_of_colour(palette_shade(appearance, zone_types[zone].shades[TONE_STONE]));
    const Rgb deep = rgb_of_colour(palette_shade(appearance, zone_types[zone].shades[TONE_DEEP]));
    return (stone & 0xFEFEFE) / 2 + (deep & 0xFEFEFE) / 2;
}

TEST(every_monster_stands_out_from_the_walls_of_every_zone) {
    for (const Appearance *appearance = appearances; !appearance->monochrome; appearance++) {
        for (int i = 0; i < (int)ZONE_KIND_COUNT * MONSTER_KIND_COUNT; i++) {
            const ZoneKind zone = (ZoneKind)(i / MONSTER_KIND_COUNT);
            const MonsterType *type = &monster_types[i % MONSTER_KIND_COUNT];
            const Rgb colour = rgb_of_colour(palette_hue(appearance, type->hue).fg);
            const float ratio = contrast_ratio(colour, wall_colour(appearance, zone));
            if (ratio < (appearance->theme == THEME_LIGHT ? 1.8F : 2.5F)) {
                fail_msg("the %s has %.2f to 1 in the %s", type->name, (double)ratio,
                         zone_types[zone].name);
            }
        }
    }
}

TEST(lit_floor_remembered_floor_rock_and_the_unknown_all_differ) {
    static const char maze[] =
        "light: dark\n[map]\n################\n#@.............#\n#.###.##########\n"
        "#.###.##########\n#.###.####.....#\n#.....##########\n################\n";
    const Point tiles[] = {{2, 1}, {13, 1}, {3, 3}, {12, 4}};
    for (int each = 0; each < COUNT_OF(appearances); each++) {
        Frames frames = frames_open(world_on_level(maze, 1));
        frames.appearance = appearances[each];
        for (int a = 0; a < COUNT_OF(tiles); a++) {
            for (int b = 0; b < a; b++) {
                assert_false(glyphs_match(symbol_on(&frames, tiles[a]).halves[0],
                                          symbol_on(&frames, tiles[b]).halves[0], true));
            }
        }
        frames_close(&frames);
    }
}

TEST(a_shop_shows_its_prices_and_lists_its_wares) {
    Frames frames = frames_open(world_on_level(
        "light: lit\n[map]\n########\n#@.....#\n########\n[things]\nware fang 4,1 25\n", 1));
    assert_true(frames_show(&frames, "#$25#"));
    assert_false(frames_show(&frames, "Fang"));
    frames.appearance.zoom = ZOOM_LETTERS;
    canvas_resize(&frames.canvas, 160, 48);
    const char *row = strstr(frames_draw(&frames), "Fang");
    assert_non_null(row);
    assert_non_null(memmem(row, strcspn(row, "\n"), "$25", strlen("$25")));
    frames_close(&frames);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_things_of_different_meaning_look_alike),
        cmocka_unit_test(every_monster_stands_out_from_the_walls_of_every_zone),
        cmocka_unit_test(lit_floor_remembered_floor_rock_and_the_unknown_all_differ),
        cmocka_unit_test(a_shop_shows_its_prices_and_lists_its_wares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
