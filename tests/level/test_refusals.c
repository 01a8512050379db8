// Every fault in a level file is reported with its place and its cause.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "game/monsters/spawning.h"
#include "underheel/level/level_text.h"

#define THINGS "@....\n..#..\n[things]\n"
#define SIDE_THINGS "view: side\n[map]\n" THINGS

static void assert_refused(Text text, const char *expected) {
    Level *level = level_create();
    Problem problem;
    char message[PROBLEM_TEXT_SIZE] = "accepted";
    if (!level_parse(level, text, &problem)) {
        problem_describe(&problem, message);
    }
    free(level);
    if (strncmp(message, expected, strlen(expected)) != 0) {
        fail_msg("expected \"%s\", but got \"%s\"", expected, message);
    }
}

static const char *const faults[][2] = {
    {"", "the map is empty"},
    {"view: top\n[map]\n\n", "line 3: the map is empty"},
    {"\n#.>#", "line 2, column 1: the map has no @"},
    {"@.\n.@", "line 2, column 2: a second @, after the one at line 1, column 1"},
    {"@R.Z", "line 1, column 4: a second key carrier, after the one at line 1, column 2"},
    {"@R.\n[things]\nboss Gaoler 2,0 key", "line 3, column 13: a second key carrier"},
    {THINGS "lift 3,0 to 3,1 width 1", "line 4, column 1: a lift needs gravity"},
    {SIDE_THINGS "lift 3,0 3,1", "line 6, column 10: expected 'to X,Y'"},
    {SIDE_THINGS "lift 3,0 to 4,1", "line 6, column 13: a lift goes straight"},
    {SIDE_THINGS "lift 3,0 to 3,0", "line 6, column 13: a lift goes straight"},
    {SIDE_THINGS "lift 3,0 to 3,1 width 17", "line 6, column 23: '17' is not a width"},
    {SIDE_THINGS "lift 3,0 to 3,1",
     "line 6, column 6: the lift, 3 wide from its left end, would run into the map's edge at 5,0"},
    {SIDE_THINGS "moving platform 0,1 to 3,1 width 1",
     "line 6, column 17: the moving platform, 1 wide from its left end, would run into the wall"},
    {"@.)", "line 1, column 3: unknown glyph ')'"},
    {"event: three keys\n[map]\n@RRRR", "line 3, column 5: more than the 3 key carriers"},
    {"event: flood\n[map]\n@", "line 1, column 8: 'flood' is not an event; use none, blackout"},
    {"goal: all coins\n[map]\n@", "line 1, column 7: 'all coins' is not a goal; use exit, every"},
    {"goal: every coin\n[map]\n@>",
     "line 1, column 7: the goal is every coin, but the map has none"},
    {"goal: every monster\n[map]\n@>", "line 1, column 7: the goal is every monster, but"},
    {"@(.R>", "line 1, column 2: the level has 2 keys"},
    {"@..\n[things]\nkey 0,0", "line 3, column 5: 0,0 is the hero's start"},
    {"@..\n[things]\nplate 1,0", "line 3, column 10: expected 'opens X,Y' after the plate's tile"},
    {"@..\n[things]\nfacing left 1,0", "line 3, column 13: there is no monster at 1,0"},
    {"@.r\n[things]\nfacing west 2,0", "line 3, column 8: expected a facing: left, right"},
    {"view: side\n[map]\n@.r\n[things]\nfacing up 2,0",
     "line 5, column 8: expected a facing, which"},
    {"@.rr..\n[things]\nfacing left 2,0\nprocession 2,0 to 3,0",
     "line 4, column 1: the rat at 3,0 has another facing"},
    {"fork: left\n[map]\n@", "line 1, column 7: 'left' is not a fork"},
    {"fork: 1,0\n[map]\n@.>", "line 1, column 7: the fork at 1,0 is not an exit"},
    {"fork: 99,-1\n[map]\n@.>", "line 1, column 7: the fork at 99,-1 is not an exit"},
    {"fork: 2,0\n[map]\n@.>", "line 1, column 7: the fork is a second exit"},
    {"@r.\n[things]\ntwist fast 1,0",
     "line 3, column 7: unknown twist 'fast'; use armoured, swift, escorted, champion, fiery, "
     "piked, armed, stinging or spiny"},
    {"@r.\n[things]\ntwist swift 2,0", "line 3, column 13: there is no monster at 2,0"},
    {"@..\n[things]\nmonster rat 1,0 procession 0",
     "line 3, column 28: expected a procession's number"},
    {"@rr.\n[things]\nprocession 1,0 2,0", "line 3, column 16: expected 'to X,Y'"},
    {"@r.\n..r\n[things]\nprocession 1,0 to 2,1", "line 4, column 19: a procession is straight"},
    {"@r..\n[things]\nprocession 1,0 to 2,0",
     "line 3, column 1: these tiles hold only one monster"},
    {"@rb.\n[things]\nprocession 1,0 to 2,0",
     "line 3, column 1: the bat at 2,0 would not keep pace"},
    {"@rr\n[things]\nprocession 1,0 to 2,0",
     "line 3, column 1: the rat at 2,0 could set out another way"},
    {"@rrr.\n[things]\nprocession 1,0 to 2,0\nprocession 2,0 to 3,0",
     "line 4, column 12: the rat at 2,0 is in another procession"},
    {"@.x", "line 1, column 3: unknown glyph 'x'; the monsters are"},
    {"@\xC2\xA0>", "line 1, column 2: unknown glyph '\xC2\xA0' (U+00A0)"},
    {"@\x1B>", "line 1, column 2: unknown glyph '?' (U+001B)"},
    {"#\n@\t>", "line 2, column 2: a tab in the grid"},
    {"name: caf\xE9\n[map]\n@", "line 1, column 10: the byte 0xE9 is not UTF-8"},
    {"###\r#@#\r###", "line 1, column 4: a line ends with a bare CR"},
    {"view: side\n@.>", "line 1, column 1: a header, but no [map] line"},
    {"veiw: side\n[map]\n@", "line 1, column 1: unknown key 'veiw'"},
    {"view: oblique\n[map]\n@", "line 1, column 7: 'oblique' is not a view; use top or side"},
    {"torch: -1\n[map]\n@", "line 1, column 8: '-1' is not a torch"},
    {"torch: 86401\n[map]\n@", "line 1, column 8: '86401' is not a torch"},
    {"hint: a\nhint: b\n[map]\n@", "line 2, column 1: a second 'hint'"},
    {"hint: a\n  and more\n[map]\n@", "line 2, column 3: expected 'key: value'"},
    {"[map]\n@\n[thing]", "line 3, column 1: unknown section [thing]"},
    {"[map]\n@\n[map]\n#", "line 3, column 1: a second [map]"},
    {"@.\n[back]\n..*", "line 3, column 3: this is outside the map"},
    {"@.\n[back]\n.p", "line 3, column 2: unknown glyph 'p'"},
    {"@.\n[front]\n.\u200B", "line 3, column 2: unknown glyph '?' (U+200B); it takes no room"},
    {"@#\n[back]\n.r", "line 3, column 2: the rat needs 1 by 1 open tiles, but the wall at 1,0"},
    {"@.\n[back]\nr", "line 3, column 1: the rat stands on the hero's start"},
    {THINGS "lamp 1,0", "line 4, column 1: unknown thing 'lamp'"},
    {THINGS "sign Hello", "line 4, column 11: expected a tile as X,Y"},
    {THINGS "sign 1,0\u00A0Hello",
     "line 4, column 6: expected a tile as X,Y, such as 10,3; retype"},
    {THINGS "sign 5,0 Hello", "line 4, column 6: 5,0 is outside the map"},
    {THINGS "sign 0,0 Hello", "line 4, column 6: 0,0 is the hero's start"},
    {THINGS "sign 1,0", "line 4, column 9: a sign needs words"},
    {THINGS "prize sword 1,0", "line 4, column 7: unknown gear 'sword'"},
    {THINGS "prize bomb 1,0 5", "line 4, column 16: unexpected '5'"},
    {THINGS "ware bomb 1,0 free", "line 4, column 15: 'free' is not a price"},
    {THINGS "lever 1,0 3,0", "line 4, column 11: expected 'opens X,Y'"},
    {THINGS "lever 1,0 opens 0,0", "line 4, column 17: 0,0 is the hero's start"},
    {THINGS "dart plate 1,0 from 2,1", "line 4, column 21: a dart flies straight"},
    {THINGS "monster dragon 1,0", "line 4, column 9: unknown monster 'dragon'"},
    {THINGS "tile wall 0,0", "line 1, column 1: [things] puts a wall on the hero's start"},
};

TEST(each_fault_has_its_place_and_cause) {
    for (int i = 0; i < COUNT_OF(faults); i++) {
        assert_refused(text_of(faults[i][0]), faults[i][1]);
    }
}

TEST(files_that_are_not_text_are_named_for_what_they_are) {
    assert_refused((Text){"\xFF\xFE@\0", 4}, "the file is in UTF-16");
    assert_refused((Text){"\0@\0>", 4}, "the file is in UTF-16");
    assert_refused((Text){"\x89PNG\0\0", 6}, "this is a binary file");
}

// `most` copies of `part` after `start` are accepted, and one more is refused.
static void assert_limit(const char *start, const char *part, int most, const char *expected) {
    Buffer text = {0};
    buffer_add_string(&text, start);
    for (int i = 0; i < most; i++) {
        buffer_add_string(&text, part);
    }
    free(level_from_text(text.bytes));
    buffer_add_string(&text, part);
    assert_refused(buffer_text(&text), expected);
    buffer_free(&text);
}

TEST(each_limit_is_exact) {
    assert_limit("@", ".", GRID_MAX_SIDE - 1, "line 1, column 1025: the map is wider than");
    assert_limit("@", "\n.", GRID_MAX_SIDE - 1, "line 1025, column 1: the map is taller than");
    Buffer widest = {0};
    buffer_format(&widest, "%*s", GRID_MAX_SIDE, "@");
    assert_limit(widest.bytes, "\n.", GRID_MAX_CELLS / GRID_MAX_SIDE - 1,
                 "line 257, column 1: at 1024 by 257 the map passes the limit of 262144");
    buffer_free(&widest);
    assert_limit("@", "\nrr", LEVEL_MAX_MONSTERS / 2,
                 "line 514, column 1: more than the limit of 1024 monsters");
    assert_limit(THINGS, "sign 1,0 Hello\n", THINGS_MAX,
                 "line 260, column 1: more than the limit of 256 things");
    assert_limit(THINGS "exit 1,", "0", 4089, "line 4, column 1: this line is over the limit");
    assert_limit(THINGS "sign 1,0 ", "a", SIGN_TEXT_SIZE - 1,
                 "line 4, column 10: this text is 80 bytes, over the limit of 79");
}

TEST(a_listed_monster_is_accepted_just_where_the_game_has_room_for_it) {
    const char *map = "view: side\n[map]\n.....#..\n.+......\n......=.\n########\n@\n[things]\n";
    World *world = world_on_level(map, 1);
    Level *level = level_create();
    Buffer text = {0};
    Problem problem;
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        for (int i = 0; i < 4 * world->grid.width; i++) {
            const Point tile = {i % world->grid.width, i / world->grid.width};
            buffer_clear(&text);
            buffer_format(&text, "%smonster %s %d,%d", map, monster_types[kind].name, tile.x,
                          tile.y);
            assert_int_equal(level_parse(level, buffer_text(&text), &problem),
                             spawning_fits(world, kind, tile));
        }
    }
    buffer_free(&text);
    free(level);
    free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_has_its_place_and_cause),
        cmocka_unit_test(files_that_are_not_text_are_named_for_what_they_are),
        cmocka_unit_test(each_limit_is_exact),
        cmocka_unit_test(a_listed_monster_is_accepted_just_where_the_game_has_room_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
