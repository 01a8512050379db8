// What the bot can do, on generated floors and on levels made to ask one thing of it.
#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/base/array.h"
#include "underheel/game/run.h"
#include "underheel/level/bundle.h"
#include "underheel/sweep/playthrough.h"

static void assert_wins(World *world, const char *name) {
    if (playthrough_run(world, NULL, (AutoplayerOptions){0}).run.status != STATUS_WON) {
        fail_msg("%s: %s at tick %d", name, status_name(world->run.status), (int)world->run.tick);
    }
}

static void assert_wins_unhurt(const char *level) {
    World *world = world_on_level(level, 1);
    assert_wins(world, level);
    assert_int_equal(world->run.cause.harm, HARM_NONE);
    free(world);
}

TEST(it_beats_every_boss_on_either_path) {
    for (int i = 0; i < LAIR_SAMPLE_COUNT; i++) {
        World *world = world_in_lair(i);
        assert_wins(world, monster_types[world_floor_plan(world).boss].name);
        free(world);
    }
}

TEST(it_finishes_the_bundled_levels) {
    const char *folders[] = {"tutorial", "challenges"};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        const BundledFolder folder = bundle_folder(folders[i]);
        assert_true(folder.count > 0);
        for (const BundledFile *file = folder.files; file < folder.files + folder.count; file++) {
            if (is_puzzle(file)) {
                continue;
            }
            World *world = world_on_level(file->text.start, 1);
            assert_wins(world, file->name);
            free(world);
        }
    }
}

TEST(it_hops_pits_and_spikes_and_rests_in_between) {
    assert_wins_unhurt("@.._.^.._..>\n");
}

TEST(it_pulls_levers_in_both_views) {
    assert_wins_unhurt("[map]\n....@.....>\n[things]\nlever 0,0 opens 8,0\n");
    assert_wins_unhurt("view: side\n[map]\n"
                       "###########\n"
                       "#       # #\n"
                       "#       # #\n"
                       "##      # #\n"
                       "#   @    >#\n"
                       "###########\n"
                       "[things]\nlever 1,2 opens 8,4\n");
}

TEST(it_climbs_ladders_and_waits_for_a_floor_to_crumble) {
    assert_wins_unhurt("view: side\n[map]\n"
                       "#######\n"
                       "#     #\n"
                       "#|##~##\n"
                       "#|## ##\n"
                       "#|## ##\n"
                       "#|## ##\n"
                       "#|## ##\n"
                       "#|## ##\n"
                       "#|## ##\n"
                       "#|## ##\n"
                       "#|@# >#\n"
                       "#######\n");
}

TEST(it_finds_a_way_that_no_stock_move_takes) {
    assert_wins_unhurt("view: side\n[map]\n"
                       "#########\n"
                       "#@      #\n"
                       "###### ##\n"
                       "#       #\n"
                       "#       #\n"
                       "#       #\n"
                       "#    ^^^#\n"
                       "#    ####\n"
                       "#       #\n"
                       "#       #\n"
                       "#       #\n"
                       "#^^^^^  #\n"
                       "######  #\n"
                       "#       #\n"
                       "#       #\n"
                       "#   >^^^#\n"
                       "#########\n");
}

TEST(it_fetches_a_heart_only_when_hurt) {
    for (int hearts = START_HEARTS - 1; hearts <= START_HEARTS; hearts++) {
        World *world = world_on_level("!.........@.>\n", 1);
        world->heroes[0].hearts = hearts;
        assert_wins(world, "heart");
        assert_int_equal(world->heroes[0].hearts, START_HEARTS);
        assert_int_equal(world->run.tick > TICKS_PER_SECOND, hearts < START_HEARTS);
        free(world);
    }
}

TEST(it_buys_what_it_can_afford_and_steals_nothing) {
    World *world = world_on_level("[map]\n..........@.>\n[things]\nshopkeeper 0,0\n"
                                  "ware buckler 2,0 90\nware heart 4,0 25\nware red shoes 6,0 5\n",
                                  1);
    world->run.coins = 40;
    assert_wins(world, "shop");
    assert_int_equal(world->run.coins, 15);
    assert_int_equal(world->heroes[0].max_hearts, START_HEARTS + 1);
    assert_int_equal(hero_relics(world->heroes).count, 0);
    assert_false(world->run.robbed_shop);
    free(world);
}

// The level's one monster comes at it, and there is no hop to be had for two seconds.
static Playthrough playthrough_with(GearKind item, const char *level) {
    World *world = world_on_level(level, 1);
    world->heroes[0].item = item;
    world->heroes[0].runner.hop_rest_ticks = 2 * TICKS_PER_SECOND;
    world->monsters[0].has_moved = true;
    world->monsters[0].still_ticks = 0;
    world->monsters[0].body.facing = DIRECTION_LEFT;
    const Playthrough playthrough = playthrough_run(world, NULL, (AutoplayerOptions){0});
    free(world);
    return playthrough;
}

TEST(its_item_gets_it_out_of_a_corner) {
    const char *corner = "@..z..........>\n";
    const GearKind items[] = {GEAR_BRICK, GEAR_BOOMERANG, GEAR_SNARE, GEAR_GRAPPLE, GEAR_HOURGLASS};
    assert_int_equal(playthrough_with(GEAR_NONE, corner).path[0].hearts_lost, 1);
    for (int i = 0; i < COUNT_OF(items); i++) {
        if (playthrough_with(items[i], corner).path[0].hearts_lost > 0) {
            fail_msg("the %s did not save it", gear_types[items[i]].name);
        }
    }
}

TEST(it_bombs_a_carrier_that_it_cannot_strike) {
    const char *corridor = "light: lit\n[map]\n>.........@.........H..\n";
    const Playthrough bombed = playthrough_with(GEAR_BOMB, corridor);
    assert_int_equal(bombed.path[0].hearts_lost, 0);
    assert_int_equal(bombed.run.strikes, 1);
    assert_true(bombed.run.tick < playthrough_with(GEAR_NONE, corridor).run.tick);
}

TEST(it_lets_out_a_carrier_that_is_shut_in_with_its_back_to_the_rock) {
    assert_wins_unhurt("#########\n"
                       "#.......#\n"
                       "#.#####.#\n"
                       "#.#####.#\n"
                       "#.+Z###.#\n"
                       "#.#####.#\n"
                       "#.#####.#\n"
                       "#...@..>#\n"
                       "#########\n"
                       "[things]\n"
                       "twist armoured 3,4\n");
}

TEST(it_copes_when_the_grapple_pulls_it_into_the_dark) {
    const char *corridor = "@..z..................................>\n";
    assert_int_equal(playthrough_with(GEAR_GRAPPLE, corridor).run.status, STATUS_WON);
}

TEST(it_takes_over_from_a_restless_player) {
    for (int depth = 1; depth <= 2; depth++) {
        World *world = world_in_dungeon(3, depth);
        Random random = {0};
        Command command = 0;
        world->run.single_level = true;
        for (int tick = 0; tick < 53; tick++) {
            command = restless_command(&random, command);
            world_hold(world, command, 1);
        }
        assert_wins(world, "taken over");
        free(world);
    }
}

TEST(it_reports_a_floor_that_it_cannot_leave_as_a_stall) {
    World *world = world_on_level("@..#>\n", 1);
    const Playthrough playthrough = playthrough_run(world, NULL, (AutoplayerOptions){0});
    assert_int_equal(playthrough.run.status, STATUS_PLAYING);
    assert_int_equal(playthrough.path[0].ticks, PLAYTHROUGH_STALL_TICKS);
    free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_beats_every_boss_on_either_path),
        cmocka_unit_test(it_finishes_the_bundled_levels),
        cmocka_unit_test(it_hops_pits_and_spikes_and_rests_in_between),
        cmocka_unit_test(it_pulls_levers_in_both_views),
        cmocka_unit_test(it_climbs_ladders_and_waits_for_a_floor_to_crumble),
        cmocka_unit_test(it_finds_a_way_that_no_stock_move_takes),
        cmocka_unit_test(it_fetches_a_heart_only_when_hurt),
        cmocka_unit_test(it_buys_what_it_can_afford_and_steals_nothing),
        cmocka_unit_test(its_item_gets_it_out_of_a_corner),
        cmocka_unit_test(it_bombs_a_carrier_that_it_cannot_strike),
        cmocka_unit_test(it_lets_out_a_carrier_that_is_shut_in_with_its_back_to_the_rock),
        cmocka_unit_test(it_copes_when_the_grapple_pulls_it_into_the_dark),
        cmocka_unit_test(it_takes_over_from_a_restless_player),
        cmocka_unit_test(it_reports_a_floor_that_it_cannot_leave_as_a_stall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
