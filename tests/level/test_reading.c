// What level files mean, however they were saved.
#include "../support/cmocka_all.h"
#include "../support/same_level.h"
#include "../support/worlds.h"
#include "underheel/base/array.h"
#include "underheel/level/level_text.h"

static void assert_tile(Point tile, int x, int y) {
    assert_int_equal(tile.x, x);
    assert_int_equal(tile.y, y);
}

TEST(a_bare_grid_is_a_dark_top_down_level_with_its_short_rows_padded) {
    Level *level = level_from_text("#####\n#@$R>\n#");
    assert_int_equal(level->grid.view, VIEW_TOP);
    assert_false(level->info.lit);
    assert_tile((Point){level->grid.width, level->grid.height}, 5, 3);
    assert_tile(level->info.start_tile, 1, 1);
    assert_tile(level->info.exit_tile, 4, 1);
    assert_tile(level_key_carrier(level)->tile, 3, 1);
    assert_int_equal(grid_cell(&level->grid, (Point){2, 1}).loot, LOOT_COIN);
    assert_int_equal(grid_tile(&level->grid, (Point){4, 2}), TILE_FLOOR);
    free(level);
}

TEST(the_way_that_a_file_was_saved_or_typed_changes_nothing) {
    Level *clean = level_from_text("name: Café\nview: side\ntorch: 9\n[map]\n@ >\n\n###\n"
                                   "[back]\n\n *\n[things]\nware iron heel 1,0 5\n");
    const char *const variants[] = {
        "\xEF\xBB\xBFname: Café\r\nview: side\r\ntorch: 9\r\n[map]\r\n@ >\r\n\r\n###\r\n"
        "[back]\r\n\r\n *\r\n[things]\r\nware iron heel 1,0 5",

        "\n \nname: Café  \n\nview: side\t\ntorch: 9\n\n[map]  \n  \n@ >   \n     \n###  \n\n\n"
        "[back]\n\n\n *     \n\n\n\n[things]\n\nware iron heel 1,0 5 \n\n",

        "; Put in front\n\xEF\xBB\xBFname: Café\nview: side\ntorch: 9\n[map]\n@ >\n\n###\n"
        "[back]\n\n *\n[things]\nware iron heel 1,0 5\n",

        "# A comment\nNAME = Cafe\u0301\n  View : SIDE ; why not\n  Torch:9\n[ MAP "
        "]\n@.>\n...\n###\n"
        "[Things]\n; stock\n  WARE  Iron_Heel  1, 0  5\n[Back]\n...\n.*.\n...\n",
    };
    for (int i = 0; i < COUNT_OF(variants); i++) {
        Level *variant = level_from_text(variants[i]);
        assert_true(same_level(clean, variant));
        free(variant);
    }
    assert_int_equal(clean->grid.height, 3);
    assert_int_equal(grid_cell(&clean->grid, (Point){1, 1}).back, '*');
    free(clean);
}

TEST(prose_keeps_its_punctuation_and_its_length) {
    Buffer hint = {0};
    buffer_format(&hint, "a ; b # c: d = e %0*d", LEVEL_HINT_SIZE - 18, 0);
    Buffer text = {0};
    buffer_format(&text, "name: ;#1\nhint: %s\n[map]\n@.\n[things]\nsign 1,0 2 ways; # 3,4\n",
                  hint.bytes);
    Level *level = level_from_text(text.bytes);
    assert_int_equal(hint.length, LEVEL_HINT_SIZE - 1);
    assert_string_equal(level->info.name, ";#1");
    assert_string_equal(level->info.hint, hint.bytes);
    assert_string_equal(level->things.all[0].text, "2 ways; # 3,4");
    free(level);
    buffer_free(&text);
    buffer_free(&hint);
}

TEST(prose_cannot_command_a_terminal) {
    Level *level = level_from_text("name: a\x1B[2Jb\n[map]\n@");
    assert_string_equal(level->info.name, "a?[2Jb");
    free(level);
}

TEST(monsters_come_layer_by_layer_and_then_from_the_list) {
    Level *level = level_from_text("[things]\nboss rat king 1,0 key\n[front]\n.b\n[back]\n..z\n"
                                   "[map]\n@..r\nk...\n");
    const Spawn expected[] = {
        {.kind = MONSTER_RAT, .tile = {3, 0}},
        {.kind = MONSTER_KNIGHT, .tile = {0, 1}},
        {.kind = MONSTER_ZOMBIE, .tile = {2, 0}, .layer = LAYER_BACK},
        {.kind = MONSTER_BAT, .tile = {1, 0}, .layer = LAYER_FRONT},
        {.kind = MONSTER_RAT_KING, .tile = {1, 0}, .carries_key = true},
    };
    assert_int_equal(level->spawn_count, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_true(same_spawn(&level->spawns[i], &expected[i]));
    }
    free(level);
}

TEST(a_lever_lays_each_of_its_gates_and_a_ware_has_its_usual_price) {
    Level *level = level_from_text("@....\n[things]\nlever 1,0 opens 2,0 3,0\nware bomb 4,0\n");
    assert_int_equal(level->things.count, 3);
    assert_int_equal(grid_tile(&level->grid, (Point){2, 0}), TILE_GATE_SHUT);
    assert_int_equal(grid_tile(&level->grid, (Point){3, 0}), TILE_GATE_SHUT);
    assert_int_equal(level->things.all[2].price, gear_types[GEAR_BOMB].price);
    free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_grid_is_a_dark_top_down_level_with_its_short_rows_padded),
        cmocka_unit_test(the_way_that_a_file_was_saved_or_typed_changes_nothing),
        cmocka_unit_test(prose_keeps_its_punctuation_and_its_length),
        cmocka_unit_test(prose_cannot_command_a_terminal),
        cmocka_unit_test(monsters_come_layer_by_layer_and_then_from_the_list),
        cmocka_unit_test(a_lever_lays_each_of_its_gates_and_a_ware_has_its_usual_price),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
