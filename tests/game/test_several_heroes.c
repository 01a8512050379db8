// The rules act on the hero that they are given.
#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/game/run.h"
#include "underheel/game/setup.h"

static World *party_on_level(const char *text) {
    Level *level = level_from_text(text);
    World *world = world_create();
    run_start(world, &(RunOptions){.seed = 1, .depth = 1, .companions = 1}, level);
    free(level);
    return world;
}

static void hold(World *world, int hero_index, Command command, int ticks) {
    for (int i = 0; i < ticks; i++) {
        run_step(world, commands_for(hero_index, command), &(Events){0});
    }
}

TEST(each_has_their_own_command_and_hearts) {
    World *world = party_on_level("########\n#@..^..#\n########\n");
    hold(world, 1, BUTTON_RIGHT, 4 * RUN_TICKS_PER_TILE);
    assert_int_equal(hero_tile(&world->heroes[0]).x, 1);
    assert_int_equal(hero_tile(&world->heroes[1]).x, 5);
    assert_int_equal(world->heroes[0].hearts, START_HEARTS);
    assert_int_equal(world->heroes[1].hearts, START_HEARTS - 1);
    free(world);
}

TEST(a_relic_serves_only_its_wearer) {
    World *world = party_on_level("########\n#@..^..#\n########\n");
    setup_give(world, &world->heroes[1], GEAR_IRON_HEEL);
    hold(world, 0, BUTTON_RIGHT, 4 * RUN_TICKS_PER_TILE);
    hold(world, 1, BUTTON_RIGHT, 4 * RUN_TICKS_PER_TILE);
    assert_int_equal(world->heroes[0].hearts, START_HEARTS - 1);
    assert_int_equal(world->heroes[1].hearts, START_HEARTS);
    free(world);
}

TEST(a_thrown_item_pays_its_thrower) {
    World *world = party_on_level("########\n#@...r.#\n########\n");
    hold(world, 1, BUTTON_USE, 1);
    hold(world, 1, 0, 15);
    assert_int_equal(world->monster_count, 0);
    assert_int_equal(world->heroes[0].chain, 0);
    assert_int_equal(world->heroes[1].chain, 1);
    free(world);
}

TEST(either_can_take_the_exit) {
    World *world = party_on_level("#####\n#@.>#\n#####\n");
    hold(world, 1, BUTTON_RIGHT, 2 * RUN_TICKS_PER_TILE);
    assert_int_equal(world->run.status, STATUS_WON);
    free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_their_own_command_and_hearts),
        cmocka_unit_test(a_relic_serves_only_its_wearer),
        cmocka_unit_test(a_thrown_item_pays_its_thrower),
        cmocka_unit_test(either_can_take_the_exit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
