// The sprite format, and that every sprite and pose that the game draws is there.
#include <string.h>

#include "../support/cmocka_all.h"
#include "underheel/base/array.h"
#include "underheel/base/phrase.h"
#include "underheel/game/monsters/monster.h"
#include "view/sprites/sprite_library.h"

#define HEAD "colours: a 196, s stone\n"
#define SQUARE "aaaa\naaaa\naaaa\naaaa\n"

TEST(frames_colours_and_tones_are_read) {
    const char *text =
        "; A comment.\r\n" HEAD "\n[4 asleep up]\n.... ....\n.a.. ..s.\n.... ..s.\n.... ....\n";
    Sprite sprite;
    Problem problem;
    assert_true(sprite_parse(text_of(text), ZONE_CRYPT, &sprite, &problem));
    assert_null(sprite_pose(&sprite, 6, "asleep", ANGLE_UP));
    assert_null(sprite_pose(&sprite, 4, "asleep", ANGLE_DOWN));
    assert_null(sprite_pose(&sprite, 4, "", ANGLE_UP));
    const Pose *pose = sprite_pose(&sprite, 4, "asleep", ANGLE_UP);
    assert_int_equal(pose->frame_count, 2);
    assert_int_equal(pose_row(pose, 0, 1)[1], 196);
    assert_int_equal(pose_row(pose, 0, 1)[2], COLOUR_CLEAR);
    assert_int_equal(pose_row(pose, 1, 2)[2], zone_types[ZONE_CRYPT].shades[TONE_STONE].dark);
    assert_true(point_equals(pose->first_opaque, (Point){1, 1}));
    assert_true(point_equals(pose->last_opaque, (Point){2, 2}));
    sprite_free(&sprite);
}

TEST(a_mistake_is_named_with_its_file_and_line) {
    static const char *const cases[][2] = {
        {"colours: a 15\n", ":1: 'a 15' is not"},
        {"colours: a 256\n", ":1: 'a 256' is not"},
        {"colours: a 16, bb 17\n", ":1: 'bb 17' is not"},
        {"colours: a mauve\n", ":1: 'a mauve' is not"},
        {HEAD SQUARE, ":2: pixels need a section"},
        {HEAD "[5 any]\n", ":2: '[5 any]' is not"},
        {HEAD "[4 sideways]\n", ":2: '[4 sideways]' is not"},
        {HEAD "[4 any\n", ":2: '[4 any' is not"},
        {HEAD "[4]\n", ":2: '[4]' is not"},
        {HEAD "[4 any]\naaaa\n", ":2: this pose has 1 rows"},
        {HEAD "[4 any]\n[6 any]\n", ":2: this pose has 0 rows"},
        {HEAD "[4 any]\n" SQUARE "[4 any]\n", ":7: [4 any] is drawn twice"},
        {HEAD "[4 any]\naaa\n", ":3: a pose has up to"},
        {HEAD "[4 any]\naaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\n", ":3: a pose has up to"},
        {HEAD "[4 any]\naaaa aaaa\naaaa\n", ":4: this row needs 2 frames of 4"},
        {HEAD "[4 any]\naaaa aaaaa\n", ":3: this row needs 2 frames of 4"},
        {HEAD "[4 any]\naaaa aaxa\n", ":3:8: this letter is not"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const BundledFile file = {"sprites/loot", "coin", text_of(cases[i][0])};
        Sprite sprite;
        Problem problem;
        assert_false(sprite_load(&file, DEFAULT_ZONE, &sprite, &problem));
        char found[PROBLEM_TEXT_SIZE];
        problem_describe(&problem, found);
        const Phrase wanted = phrase_of("levels/sprites/loot/coin.txt%s", cases[i][1]);
        found[strlen(wanted.text)] = '\0';
        assert_string_equal(found, wanted.text);
    }
}

typedef struct {
    const BundledFile *file;
    Sprite sprite;
    int faults;
} Audit;

static void need(Audit *audit, const char *state, Angle angle) {
    for (int size = SMALL_TILE_PIXELS; size <= LARGE_TILE_PIXELS; size += 2) {
        if (sprite_pose(&audit->sprite, size, state, angle) == NULL) {
            print_error("levels/%s/%s.txt lacks [%d %s%s%s]\n", audit->file->folder,
                        audit->file->name, size, state, state[0] != '\0' ? " " : "",
                        sprite_angle_name(angle));
            audit->faults++;
        }
    }
}

static void need_four_ways(Audit *audit) {
    for (Angle angle = ANGLE_SIDE; angle <= ANGLE_DOWN; angle++) {
        need(audit, "", angle);
    }
}

static void audit_monster(Audit *audit, const MonsterType *type) {
    static const struct {
        Traits trait;
        Mood mood;
    } moods[] = {{TRAIT_SLEEPS, MOOD_ASLEEP},
                 {TRAIT_DISGUISED, MOOD_DISGUISED},
                 {TRAIT_BURROWS, MOOD_BURROWED},
                 {TRAIT_FLARES, MOOD_BURNING},
                 {TRAIT_STINGS, MOOD_STINGING}};
    need_four_ways(audit);
    for (int i = 0; i < COUNT_OF(moods); i++) {
        for (Angle angle = ANGLE_SIDE; (type->traits & moods[i].trait) != 0 && angle <= ANGLE_DOWN;
             angle++) {
            need(audit, mood_types[moods[i].mood].name, angle);
        }
    }
    if ((type->traits & TRAIT_TRAIN) != 0) {
        need(audit, "", ANGLE_SEGMENT);
        need(audit, "", ANGLE_TAIL);
    }
}

static void audit_states(Audit *audit, SpriteId id) {
    static const struct {
        SpriteId id;
        const char *state;
    } states[] = {
        {{FOLDER_TILES, TILE_WALL}, "face"},        {{FOLDER_TILES, TILE_WALL}, "surface"},
        {{FOLDER_TILES, TILE_WALL}, "buried"},      {{FOLDER_TILES, TILE_EXIT}, "locked"},
        {{FOLDER_TILES, TILE_VENT}, "smoking"},     {{FOLDER_TILES, TILE_VENT}, "burning"},
        {{FOLDER_THINGS, THING_LEVER}, "spent"},    {{FOLDER_MARKS, MARK_SPRITE_LAVA}, "smoking"},
        {{FOLDER_THINGS, THING_PLATFORM}, "track"}, {{FOLDER_THINGS, THING_LIFT}, "track"},
    };
    for (int i = 0; i < COUNT_OF(states); i++) {
        if (states[i].id.folder == id.folder && states[i].id.index == id.index) {
            need(audit, states[i].state, ANGLE_ANY);
        }
    }
}

static void audit_poses(Audit *audit, SpriteId id) {
    static const char *const hero_states[] = {"jump", "fall", "climb", "hop", "dead"};
    if (id.folder == FOLDER_HEROES) {
        need_four_ways(audit);
        for (int i = 0; i < COUNT_OF(hero_states); i++) {
            need(audit, hero_states[i], ANGLE_ANY);
        }
    } else if (id.folder == FOLDER_MONSTERS) {
        audit_monster(audit, &monster_types[id.index]);
    } else if (id.folder == FOLDER_OBJECTS || id.folder == FOLDER_EFFECTS ||
               (id.folder == FOLDER_MARKS && id.index == MARK_SPRITE_LANCE)) {
        need_four_ways(audit);
    } else {
        need(audit, "", ANGLE_TOP);
        need(audit, "", ANGLE_SIDE);
        audit_states(audit, id);
    }
}

static void audit_sprite(Audit *audit, SpriteId id, ZoneKind zone) {
    Problem problem;
    if (audit->file == NULL) {
        print_error("levels/%s has no sprite for '%s'\n", sprite_folder_path(id.folder),
                    sprite_id_name(id));
        audit->faults++;
    } else if (!sprite_load(audit->file, zone, &audit->sprite, &problem)) {
        char text[PROBLEM_TEXT_SIZE];
        problem_describe(&problem, text);
        print_error("%s\n", text);
        audit->faults++;
    } else {
        audit_poses(audit, id);
        sprite_free(&audit->sprite);
    }
}

static int count_unused(const bool *is_used) {
    int count = 0;
    for (int i = 0; i < bundled_file_count; i++) {
        if (!is_used[i] && strncmp(bundled_files[i].folder, "sprites", strlen("sprites")) == 0) {
            print_error("levels/%s/%s.txt is the sprite of nothing\n", bundled_files[i].folder,
                        bundled_files[i].name);
            count++;
        }
    }
    return count;
}

TEST(everything_has_a_sprite_with_all_its_poses_and_no_file_is_unused) {
    bool *is_used = calloc((size_t)bundled_file_count, sizeof *is_used);
    Audit audit = {0};
    for (SpriteId id = {0}; id.folder < FOLDER_COUNT; id.folder++) {
        for (id.index = 0; id.index < sprite_folder_count(id.folder); id.index++) {
            for (ZoneKind zone = 0; sprite_id_name(id) != NULL && zone < ZONE_KIND_COUNT; zone++) {
                audit.file = sprite_id_file(id, zone);
                if (audit.file == NULL || !is_used[audit.file - bundled_files]) {
                    audit_sprite(&audit, id, zone);
                }
                if (audit.file == NULL) {
                    break;
                }
                is_used[audit.file - bundled_files] = true;
            }
            // Every zone may have its own, and still a new zone would need the common one.
            const BundledFile *common =
                sprite_id_name(id) != NULL
                    ? bundle_find(sprite_folder_path(id.folder), text_of(sprite_id_name(id)))
                    : NULL;
            if (common != NULL && !is_used[common - bundled_files]) {
                audit.file = common;
                audit_sprite(&audit, id, DEFAULT_ZONE);
                is_used[common - bundled_files] = true;
            }
        }
    }
    audit.faults += count_unused(is_used);
    free(is_used);
    assert_int_equal(audit.faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_colours_and_tones_are_read),
        cmocka_unit_test(a_mistake_is_named_with_its_file_and_line),
        cmocka_unit_test(everything_has_a_sprite_with_all_its_poses_and_no_file_is_unused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
