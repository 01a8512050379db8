// What each skill goes out of its way for, and what each lazy one leaves undone.
#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/base/array.h"
#include "underheel/game/run.h"
#include "underheel/game/setup.h"
#include "underheel/sweep/playthrough.h"

static Playthrough play(SkillKind skill, World *world) {
    const Playthrough playthrough =
        playthrough_run(world, NULL, (AutoplayerOptions){.skill = skill});
    free(world);
    assert_int_equal(playthrough.run.status, STATUS_WON);
    return playthrough;
}

static World *heading_left(const char *level) {
    World *world = world_on_level(level, 1);
    world->heroes[0].item = GEAR_NONE;
    for (int i = 0; i < world->monster_count; i++) {
        world->monsters[i].has_moved = true;
        world->monsters[i].body.facing = DIRECTION_LEFT;
    }
    return world;
}

static const char procession[] = "light: lit\n[map]\n......................zzz...@.>\n";

TEST(hunters_eat_a_procession_from_the_tail_before_they_leave) {
    const SkillKind hunters[] = {SKILL_NONE, SKILL_REGULAR, SKILL_EXPERT};
    for (int i = 0; i < COUNT_OF(hunters); i++) {
        const Playthrough playthrough = play(hunters[i], heading_left(procession));
        assert_true(playthrough.run.best_chain >= 3);
        assert_int_equal(playthrough_hearts_lost(&playthrough), 0);
    }
}

TEST(the_lazy_leave_a_procession_to_go_its_way) {
    const SkillKind lazy[] = {SKILL_MASHER, SKILL_THROWER};
    for (int i = 0; i < COUNT_OF(lazy); i++) {
        assert_int_equal(play(lazy[i], heading_left(procession)).run.strikes, 0);
    }
}

TEST(a_low_torch_sends_it_to_the_exit_and_not_to_a_chest) {
    for (int seconds = 3; seconds <= 60; seconds += 57) {
        World *world = world_on_level("torch: 60\n[map]\n?.....@...>\n", 1);
        world->floor.torch_ticks = seconds * TICKS_PER_SECOND;
        const Playthrough playthrough = play(SKILL_REGULAR, world);
        assert_int_equal(playthrough.run.coins + hero_relics(&playthrough.hero).count > 0,
                         seconds > 3);
    }
}

TEST(it_gets_a_monster_onto_a_plate_and_takes_a_choice) {
    const char *cage = "light: lit\n[map]\n"
                       "#########\n"
                       "#z....#.#\n"
                       "#.###.#.#\n"
                       "#.....#.#\n"
                       "###+###.#\n"
                       "###.###.#\n"
                       "###.###.#\n"
                       ">..@.....\n"
                       "[things]\ncage plate 3,5 opens 7,6\nchoice fang 7,1\nchoice flint 7,3\n";
    const SkillKind skills[] = {SKILL_NONE, SKILL_REGULAR, SKILL_EXPERT};
    for (int i = 0; i < COUNT_OF(skills); i++) {
        const Playthrough playthrough = play(skills[i], world_on_level(cage, 1));
        assert_int_equal(hero_relics(&playthrough.hero).count, 1);
    }
}

TEST(an_expert_builds_on_the_family_that_it_has) {
    const char *choices = "[map]\n.....@.....>\n[things]\nchoice flint 1,0\nchoice sash 9,0\n";
    const GearKind kin[][3] = {{GEAR_LAMP_OIL, GEAR_CAT_EYE, GEAR_FLINT},
                               {GEAR_FEATHER, GEAR_MOTH_WINGS, GEAR_SASH}};
    for (int i = 0; i < COUNT_OF(kin); i++) {
        World *world = world_on_level(choices, 1);
        setup_give(world, world->heroes, kin[i][0]);
        setup_give(world, world->heroes, kin[i][1]);
        const Playthrough playthrough = play(SKILL_EXPERT, world);
        assert_true(hero_wears(&playthrough.hero, kin[i][2]));
    }
}

TEST(only_the_miser_keeps_its_coins) {
    const SkillKind skills[] = {SKILL_NOVICE, SKILL_REGULAR, SKILL_MISER};
    for (int i = 0; i < COUNT_OF(skills); i++) {
        World *world =
            world_on_level("[map]\n......@..>\n[things]\nshopkeeper 0,0\nware fang 3,0 40\n", 1);
        world->run.coins = 40;
        assert_int_equal(play(skills[i], world).run.coins, skills[i] == SKILL_MISER ? 40 : 0);
    }
}

TEST(it_hunts_down_all_three_keys) {
    const char *level = "event: three keys\nlight: lit\n[map]\n..Z.....Z.....Z.....@..>\n";
    assert_true(play(SKILL_REGULAR, heading_left(level)).run.strikes >= 3);
}

static int strikes_in_first_seconds(SkillKind skill) {
    enum { WATCH_TICKS = 8 * TICKS_PER_SECOND };
    World *world = heading_left("torch: 100\nlight: lit\n[map]\n"
                                "................................Z......@..>\n"
                                "#######################################.###\n");
    Autoplayer *player = autoplayer_create((AutoplayerOptions){.skill = skill});
    Events events;
    while (world->floor.tick < WATCH_TICKS && world->run.status == STATUS_PLAYING) {
        run_step(world, commands_for(0, autoplayer_command(player, viewpoint_of(world, 0))),
                 &events);
    }
    const int strikes = world->run.strikes;
    autoplayer_free(player);
    free(world);
    return strikes;
}

TEST(the_camper_lets_a_carrier_walk_off) {
    assert_int_equal(strikes_in_first_seconds(SKILL_CAMPER), 0);
    assert_true(strikes_in_first_seconds(SKILL_REGULAR) > 0);
}

// Of the first floor, with nothing in the way.
static int exit_taken(AutoplayerOptions options, uint64_t seed, int path) {
    World *world = world_create();
    run_start(world, &(RunOptions){.seed = seed, .depth = 1, .path = path, .no_monsters = true},
              NULL);
    Autoplayer *player = autoplayer_create(options);
    Events events;
    while (world->floor.id.depth == 1 && world->floor.tick < PLAYTHROUGH_STALL_TICKS) {
        run_step(world, commands_for(0, autoplayer_command(player, viewpoint_of(world, 0))),
                 &events);
    }
    assert_int_equal(world->floor.id.depth, 2);
    const int exit_index = world->floor.id.path;
    autoplayer_free(player);
    free(world);
    return exit_index;
}

TEST(it_takes_either_exit_unless_it_has_a_path_to_keep_to) {
    enum { SEEDS = 12 };
    const SkillKind skills[] = {SKILL_NONE, SKILL_REGULAR};
    for (int i = 0; i < COUNT_OF(skills); i++) {
        int second_exits = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            const AutoplayerOptions keeps = {.skill = skills[i], .keeps_to_path = true};
            assert_int_equal(exit_taken(keeps, (uint64_t)seed, seed % 2), seed % 2);
            second_exits += exit_taken((AutoplayerOptions){.skill = skills[i]}, (uint64_t)seed, 0);
        }
        assert_in_range(second_exits, 1, SEEDS - 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hunters_eat_a_procession_from_the_tail_before_they_leave),
        cmocka_unit_test(the_lazy_leave_a_procession_to_go_its_way),
        cmocka_unit_test(a_low_torch_sends_it_to_the_exit_and_not_to_a_chest),
        cmocka_unit_test(it_gets_a_monster_onto_a_plate_and_takes_a_choice),
        cmocka_unit_test(an_expert_builds_on_the_family_that_it_has),
        cmocka_unit_test(only_the_miser_keeps_its_coins),
        cmocka_unit_test(it_hunts_down_all_three_keys),
        cmocka_unit_test(the_camper_lets_a_carrier_walk_off),
        cmocka_unit_test(it_takes_either_exit_unless_it_has_a_path_to_keep_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
