// A level that is written reads back as the same level.
#include "../support/cmocka_all.h"
#include "../support/same_level.h"
#include "../support/worlds.h"
#include "underheel/dungeon/dungeon.h"
#include "underheel/level/level_text.h"

enum { SEED_COUNT = 2 };

static void assert_reads_back(const Level *level) {
    Buffer text = {0};
    level_write(level, &text);
    Level *again = level_from_text(text.bytes);
    if (!same_level(level, again)) {
        fail_msg("this reads back differently:\n%s", text.bytes);
    }
    Buffer text_again = {0};
    level_write(again, &text_again);
    assert_string_equal(text.bytes, text_again.bytes);
    free(again);
    buffer_free(&text_again);
    buffer_free(&text);
}

TEST(every_generated_floor_reads_back) {
    Level *level = level_create();
    for (uint64_t seed = 1; seed <= SEED_COUNT; seed++) {
        FloorId floor = {.depth = 1};
        do {
            FloorId variants[FLOOR_MAX_VARIANTS];
            for (int i = floor_variants(floor, variants) - 1; i >= 0; i--) {
                dungeon_generate(level, seed, variants[i]);
                assert_reads_back(level);
            }
        } while (floor_advance(&floor, 0));
    }
    free(level);
}

TEST(what_glyphs_cannot_say_reads_back) {
    Level *level = level_from_text("name: All; sorts\nview: side\nzone: grotto\nlight: lit\n"
                                   "[map]\n.\n\n@ r^|>  >       .\n.\n"
                                   "[back]\n\n[≈]  z\n[things]\n"
                                   "boss Ram 12,2 key\nmonster rat 3,2\nmonster bat 1,1 back\n"
                                   "loot coin 2,2\nloot heart 4,2\ntile ladder 0,2\n"
                                   "tile shut gate 15,0\nexit 8,2\n"
                                   "sign 1,0 Hello\nprize fang 2,0\nware bomb 3,0 7\n"
                                   "shopkeeper 4,0\naltar chalk 5,0\nlever 6,0 opens 7,0 8,0\n"
                                   "cage plate 9,0 opens 10,0\ndart plate 9,3 from 0,3\n"
                                   "portcullis plate 10,3 drops 11,3\n");
    assert_reads_back(level);
    free(level);
}

TEST(sorted_monsters_are_drawn_rather_than_listed) {
    Level *level = level_from_text("@...\n[things]\nboss Gaoler 1,0\nmonster rat 3,0\n"
                                   "monster bat 2,0 key\n");
    level_sort_spawns(level);
    Buffer text = {0};
    level_write(level, &text);
    assert_string_equal(text.bytes,
                        "view: top\nzone: cellars\n\n[map]\n@.Br\n\n[things]\nboss Gaoler 1,0\n");
    buffer_free(&text);
    free(level);
}

TEST(forks_twists_and_processions_read_back) {
    Level *level = level_from_text(
        "event: three keys\nfork: 0,0\nzone: cistern\n[map]\n"
        ">@.Rrr.K.z.z.z..-\"&/.>\n[things]\n"
        "procession 3,0 to 5,0 number 4\nprocession 13,0 to 9,0\ntwist armoured swift 7,0\n"
        "monster rat 14,0 key champion procession 9\nmonster owl 14,0 escorted\n"
        "choice fang 2,0\ntrophy chalk 6,0\n");
    assert_int_equal(level->info.exit_tile.x, 21);
    assert_int_equal(level->spawns[0].procession, 4);
    assert_int_equal(level->spawns[3].twists, 1U << TWIST_ARMOURED | 1U << TWIST_SWIFT);
    assert_int_equal(level->spawns[5].procession, 1);
    assert_reads_back(level);
    free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_generated_floor_reads_back),
        cmocka_unit_test(what_glyphs_cannot_say_reads_back),
        cmocka_unit_test(sorted_monsters_are_drawn_rather_than_listed),
        cmocka_unit_test(forks_twists_and_processions_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
