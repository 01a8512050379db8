// Other games' grids: their legends, and the start and exit that they are given.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "import/legend.h"
#include "import/start_and_exit.h"
#include "underheel/base/array.h"

static const struct {
    const char *tags;
    MapGlyph glyph;
} meanings[] = {
    {"\"passable\", \"sparkly\"", {.tile = TILE_FLOOR}},
    {"\" Solid \", \"ground\"", {.tile = TILE_WALL}},
    {"\"solid\", \"collectable\"", {.tile = TILE_WALL}},
    {"\"cannon\", \"solid\", \"hazard\"", {.tile = TILE_WALL}},
    {"\"empty\", \"out of bounds\"", {.tile = TILE_WALL}},
    {"\"solid\", \"breakable\"", {.tile = TILE_CRACKED_WALL}},
    {"\"solidtop\", \"passable\", \"moving\"", {.tile = TILE_PLATFORM}},
    {"\"solid\", \"damaging\"", {.tile = TILE_SPIKES}},
    {"\"solid\", \"openable\"", {.tile = TILE_DOOR_SHUT}},
    {"\"passable\", \"climbable\"", {.tile = TILE_LADDER}},
    {"\"floor\", \"pit\"", {.tile = TILE_PIT}},
    {"\"passable\", \"lava\"", {.tile = TILE_SPIKES}},
    {"\"key\"", {.has_monster = true, .monster = MONSTER_RAT, .carries_key = true}},
    {"\"exit\"", {.tile = TILE_EXIT}},
    {"\"passable\", \"pickupable\"", {.loot = LOOT_COIN}},
    {"\"passable\", \"spawn\"", {.is_start = true}},
    {"\"damaging\", \"enemy\"", {.has_monster = true, .monster = MONSTER_RAT}},
    {"\"enemy\", \"flying\"", {.has_monster = true, .monster = MONSTER_BAT}},
};

TEST(tags_decide_what_a_character_is) {
    for (int i = 0; i < COUNT_OF(meanings); i++) {
        Buffer text = {0};
        buffer_format(&text, "\xEF\xBB\xBF{\"Tiles\":\r\n{\"é\": [%s]}}", meanings[i].tags);
        Legend legend;
        Problem problem;
        assert_true(legend_parse(&legend, buffer_text(&text), &problem));
        assert_null(legend_find(&legend, 'e'));
        assert_string_equal(legend_find(&legend, U'é')->unknown_tag, "");
        const MapGlyph glyph = legend_find(&legend, U'é')->glyph;
        assert_int_equal(glyph.carries_key, meanings[i].glyph.carries_key);
        assert_int_equal(glyph.tile, meanings[i].glyph.tile);
        assert_int_equal(glyph.loot, meanings[i].glyph.loot);
        assert_int_equal(glyph.is_start, meanings[i].glyph.is_start);
        assert_int_equal(glyph.has_monster, meanings[i].glyph.has_monster);
        assert_int_equal(glyph.monster, meanings[i].glyph.monster);
        buffer_free(&text);
    }
}

TEST(a_malformed_legend_is_refused_with_its_cause) {
    const char *const faults[][2] = {
        {"{\"tiles\": {\n\"X\": [\"solid\"],}}", "line 2, column 16"},
        {"[]", "lists no \"tiles\""},
        {"{\"tiles\": {\"XY\": []}}", "\"XY\" is not one character"},
        {"{\"tiles\": {\"X\": [1]}}", "\"X\" has no list of tags"},
        {"{\"tiles\": {\"X\": [], \"X\": []}}", "duplicate"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Legend legend;
        Problem problem;
        char message[PROBLEM_TEXT_SIZE];
        assert_false(legend_parse(&legend, text_of(faults[i][0]), &problem));
        problem_describe(&problem, message);
        assert_non_null(strstr(message, faults[i][1]));
    }
}

// The map's @ marks the start that should be chosen.
static void assert_default_start(const char *map, const char *exit) {
    Level *level = level_from_text(map);
    const Point expected = level->info.start_tile;
    Problem problem;
    level->info.start_tile = (Point){-1, -1};
    assert_true(level_place_start_and_exit(level, NULL, exit, &problem));
    assert_int_equal(level->info.start_tile.x, expected.x);
    assert_int_equal(level->info.start_tile.y, expected.y);
    free(level);
}

#define SIDE "view: side\n[map]\n"

TEST(the_default_start_is_not_on_the_roof_nor_in_a_pocket) {
    assert_default_start(SIDE ".\n"
                              "####################\n"
                              ".#\n"
                              ".#\n"
                              ".#@\n"
                              "####################\n",
                         "right");
}

TEST(the_default_start_is_clear_of_pits_spikes_and_monsters) {
    assert_default_start(SIDE ".\n\n"
                              "               @   r^\n"
                              "#####################  .\n",
                         "left");
}

TEST(the_default_start_is_not_past_a_wall_that_breaks_the_level) {
    assert_default_start(SIDE "       #\n"
                              "       #\n"
                              "@      #\n"
                              "####################\n",
                         "right");
}

TEST(an_edge_exit_takes_the_nearest_open_line_and_replaces_other_exits) {
    Level *level = level_from_text("#####\n#.#.#\n#@.>#\n");
    Problem problem;
    assert_true(level_place_start_and_exit(level, NULL, "TOP", &problem));
    assert_int_equal(grid_tile(&level->grid, (Point){1, 1}), TILE_EXIT);
    assert_int_equal(grid_tile(&level->grid, (Point){2, 1}), TILE_WALL);
    assert_int_equal(grid_tile(&level->grid, (Point){3, 1}), TILE_EXIT);
    assert_int_equal(grid_tile(&level->grid, (Point){3, 2}), TILE_FLOOR);
    free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tags_decide_what_a_character_is),
        cmocka_unit_test(a_malformed_legend_is_refused_with_its_cause),
        cmocka_unit_test(the_default_start_is_not_on_the_roof_nor_in_a_pocket),
        cmocka_unit_test(the_default_start_is_clear_of_pits_spikes_and_monsters),
        cmocka_unit_test(the_default_start_is_not_past_a_wall_that_breaks_the_level),
        cmocka_unit_test(an_edge_exit_takes_the_nearest_open_line_and_replaces_other_exits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
