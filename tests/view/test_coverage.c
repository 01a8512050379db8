// No kind of thing lacks its picture or its words.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/frames.h"
#include "../support/worlds.h"
#include "game/surroundings/objects.h"
#include "underheel/base/phrase.h"
#include "underheel/content/floor_hints.h"
#include "underheel/view/fallbacks.h"
#include "view/actors.h"
#include "view/letters/boss_art.h"

static const Point spot = {6, 3};

static Frames in_hall(View view) {
    const Phrase text = phrase_of("view: %s\nlight: lit\n[map]\n############\n#..........#\n"
                                  "#..........#\n#@.........#\n############\n",
                                  view_name(view));
    return frames_open(world_on_level(text.text, 1));
}

static bool has_fallback(uint32_t character) {
    return character == '?' || fallback_for(character, REPERTOIRE_ASCII) != '?';
}

// The map, in ASCII. Every character of the Unicode frame has a fallback.
static Phrase picture_of(Frames *frames) {
    frames->appearance.ascii = false;
    frames_draw(frames);
    for (int i = 0; i < frames->canvas.columns * frames->canvas.rows; i++) {
        assert_true(has_fallback(frames->canvas.glyphs[i].character));
    }
    frames->appearance.ascii = true;
    const char *text = frames_draw(frames);
    const char *first = strchr(text, '#');
    return phrase_of("%.*s", (int)(strrchr(text, '#') - first), first);
}

// As look mode gives them.
static void assert_words(Frames *frames, const char *name, const char *hint) {
    frames->extras.has_cursor = true;
    frames->extras.cursor_tile = spot;
    canvas_resize(&frames->canvas, 2 * SCREEN_COLUMNS, SCREEN_ROWS);
    assert_non_null(strcasestr(frames_draw(frames), name));
    assert_true(strlen(hint) > 0);
    assert_true(frames_show(frames, phrase_of("%.20s", hint).text));
    assert_null(strstr(hint, " tick"));
}

// Each adds one kind of thing at the spot, and gives its words.
typedef struct {
    const char *name;
    const char *hint;
} Words;

static Words add_monster(World *world, int kind) {
    const MonsterType *type = &monster_types[kind];
    Monster *monster = &world->monsters[world->monster_count++];
    *monster = (Monster){.kind = (MonsterKind)kind,
                         .hits = type->hits,
                         .body = monster_body(&world->grid, (MonsterKind)kind, spot)};
    monster_derive(monster);
    assert_true((type->traits & TRAIT_BOSS) == 0 || boss_art_crest((MonsterKind)kind) != NULL);
    return (Words){type->name, type->hints[world->grid.view]};
}

static Words add_mood(World *world, int mood) {
    const Words rat = add_monster(world, MONSTER_RAT);
    world->monsters[0].mood = (Mood)mood;
    return passes_for_chest(world->monsters) ? (Words){"chest", "breathe"}
                                             : (Words){mood_types[mood].name, rat.hint};
}

static Words add_tile(World *world, int kind) {
    grid_put_tile(&world->grid, spot, (TileKind)kind);
    return (Words){tile_types[kind].name, tile_types[kind].hint};
}

static Words add_loot(World *world, int kind) {
    grid_put_loot(&world->grid, spot, (LootKind)kind);
    return (Words){loot_types[kind].name, loot_types[kind].hint};
}

static Words add_object(World *world, int kind) {
    objects_add(world,
                (NewObject){.kind = (ObjectKind)kind, .at = tile_centre(spot), .strength = 2});
    return (Words){object_types[kind].name, object_types[kind].hint};
}

static Words add_thing(World *world, int kind) {
    const ThingType *type = &thing_types[kind];
    const Thing thing = {.kind = (ThingKind)kind,
                         .tile = spot,
                         .target = {9, 3},
                         .width = 1,
                         .gear = GEAR_FANG,
                         .text = "Beware."};
    things_add(&world->things, &world->grid, &thing);
    return (Words){type->has_gear ? gear_types[GEAR_FANG].name : type->name,
                   kind == THING_SIGN ? "Beware." : type->hint};
}

static Words add_gear(World *world, int kind) {
    things_add(&world->things, &world->grid,
               &(Thing){.kind = THING_WARE, .tile = spot, .gear = (GearKind)kind});
    assert_true(symbol_of_gear(&(Appearance){0}, (GearKind)kind).halves[0].character > ' ');
    return (Words){gear_types[kind].name, gear_hint((GearKind)kind, world->grid.view)};
}

static void assert_each_shows(Words (*add)(World *world, int kind), int first, int count,
                              View view) {
    for (int kind = first; kind < count; kind++) {
        Frames frames = in_hall(view);
        const Phrase before = picture_of(&frames);
        const Words words = add(frames.world, kind);
        if (strcmp(picture_of(&frames).text, before.text) == 0) {
            fail_msg("%s has no picture", words.name);
        }
        assert_words(&frames, words.name, words.hint);
        frames_close(&frames);
    }
}

TEST(all_that_can_be_on_a_floor_has_a_picture_and_words) {
    // In side view a pit is air.
    assert_each_shows(add_tile, TILE_FLOOR + 1, TILE_KIND_COUNT, VIEW_TOP);
    assert_each_shows(add_tile, TILE_PIT + 1, TILE_KIND_COUNT, VIEW_SIDE);
    for (View view = 0; view < VIEW_COUNT; view++) {
        assert_each_shows(add_monster, 0, MONSTER_KIND_COUNT, view);
        assert_each_shows(add_mood, 0, MOOD_COUNT, view);
        assert_each_shows(add_loot, LOOT_NONE + 1, LOOT_KIND_COUNT, view);
        assert_each_shows(add_object, 0, OBJECT_KIND_COUNT, view);
        assert_each_shows(add_thing, 0, THING_KIND_COUNT, view);
        assert_each_shows(add_gear, GEAR_NONE + 1, GEAR_KIND_COUNT, view);
    }
}

TEST(every_event_is_announced_and_every_feature_has_words) {
    for (FloorEvent event = FLOOR_EVENT_NONE + 1; event < FLOOR_EVENT_COUNT; event++) {
        const FloorEventType *type = &floor_event_types[event];
        Frames frames =
            frames_open(world_on_level(phrase_of("event: %s\n[map]\n@.>\n", type->name).text, 1));
        assert_true(strlen(type->hint) > 0);
        assert_non_null(strstr(scene_log_line(frames.scene, 0), type->hint));
        assert_non_null(strcasestr(frames_draw(&frames), type->name));
        frames_close(&frames);
    }
    for (FloorFeature feature = 0; feature < FEATURE_COUNT; feature++) {
        assert_non_null(floor_hints_of_feature(feature));
    }
}

TEST(every_phase_of_every_boss_is_announced) {
    for (int i = 0; i < MONSTER_KIND_COUNT * BOSS_LATER_PHASES; i++) {
        const MonsterKind kind = (MonsterKind)(i / BOSS_LATER_PHASES);
        const BossPhase *phase = &monster_types[kind].phases[i % BOSS_LATER_PHASES];
        if (phase->from_hits == 0) {
            continue;
        }
        Frames frames = in_hall(VIEW_TOP);
        add_monster(frames.world, (int)kind);
        frames.world->monsters[0].hits = phase->from_hits;
        const Events events = {
            .count = 2,
            .all = {{.kind = EVENT_PHASE, .monster = kind}, {.kind = EVENT_CHAIN_STEP}}};
        scene_observe(frames.scene, viewpoint_of(frames.world, 0), &events);
        assert_true(frames_show(&frames, phase->hint));
        frames_close(&frames);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_that_can_be_on_a_floor_has_a_picture_and_words),
        cmocka_unit_test(every_event_is_announced_and_every_feature_has_words),
        cmocka_unit_test(every_phase_of_every_boss_is_announced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
