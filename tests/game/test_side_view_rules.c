#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/base/buffer.h"
#include "underheel/game/setup.h"

#define SIDE "view: side\n[map]\n"

static void assert_patrols_evenly(const char *level, int left_tile, int right_tile) {
    World *world = world_on_level(level, 1);
    int least = world->monsters[0].body.at.x;
    int most = least;
    for (int tick = 0; tick < 400; tick++) {
        world_hold(world, 0, 1);
        const Body *body = &world->monsters[0].body;
        least = int_min(least, body->at.x);
        most = int_max(most, body->at.x);
        assert_int_equal(abs(body->at.x - body->was.x),
                         tick < 20 ? 0 : monster_speed(&world->monsters[0]));
        assert_int_equal(body->at.y, body->was.y);
    }
    assert_int_equal(least, tile_centre((Point){left_tile, 0}).x);
    assert_int_equal(most, tile_centre((Point){right_tile, 0}).x);
    free(world);
}

TEST(walkers_turn_alike_on_both_sides) {
    assert_patrols_evenly(SIDE "@#..r..#\n########\n", 2, 6);
    assert_patrols_evenly(SIDE "@#..z..#\n########\n", 2, 6);
    assert_patrols_evenly(SIDE "@...r...\n#.#####.\n", 2, 6);
    assert_patrols_evenly(SIDE "@...t...\n#.=====.\n", 2, 6);
    assert_patrols_evenly(SIDE "@+..b..#\n##.....#\n", 2, 6);
}

TEST(every_kind_starts_left_and_turns_only_at_the_ends_of_its_ledge) {
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        const bool walks = (monster_types[kind].traits & (TRAIT_BOSS | TRAIT_FLIES)) == 0;
        for (int mix = 0; walks && mix < TWIST_MIXES; mix++) {
            const Twists twists = twist_mix(mix);
            World *world = world_on_level(SIDE "#..@......\n########..\n", 1);
            Problem problem;
            assert_true(setup_spawn(world, (Spawn){.kind = kind, .tile = {6, 0}, .twists = twists},
                                    &problem));
            const Body *body = &world->monsters[0].body;
            assert_int_equal(body->facing, DIRECTION_LEFT);
            for (int turns = 0; turns < 4;) {
                const Direction faced = body->facing;
                assert_in_range(world->floor.tick, 0, 1000);
                world->heroes[0].invulnerable_ticks = 2;
                world_hold(world, 0, 1);
                if (body->facing != faced) {
                    assert_int_equal(body->was.x, tile_centre((Point){turns++ % 2 * 6 + 1, 0}).x);
                }
            }
            free(world);
        }
    }
}

TEST(a_drop_from_any_height_stomps) {
    for (int height = 1; height <= 40; height++) {
        for (Command dive = 0; dive <= BUTTON_DOWN; dive += BUTTON_DOWN) {
            Buffer level = {0};
            buffer_add_string(&level, SIDE "#@#\n");
            for (int row = 1; row < height; row++) {
                buffer_add_string(&level, "#.#\n");
            }
            buffer_add_string(&level, "#r#\n###\n");
            World *world = world_on_level(level.bytes, 1);
            world_hold(world, dive, 100);
            assert_int_equal(world->monster_count, 0);
            assert_int_equal(world->heroes[0].hearts, 3);
            free(world);
            buffer_free(&level);
        }
    }
}

static int highest_rise(World *world, int ticks) {
    const int start = hero_body(world->heroes)->at.y;
    int rise = 0;
    for (int tick = 0; tick < ticks; tick++) {
        world_hold(world, 0, 1);
        rise = int_max(rise, start - hero_body(world->heroes)->at.y);
    }
    return rise;
}

TEST(a_stomp_and_a_hit_bounce_as_high_as_a_jump) {
    const char *const levels[] = {SIDE ".@.\n.r.\n.#.\n", SIDE "@.r\n###\n"};
    for (int hit = 0; hit < 2; hit++) {
        World *world = world_on_level(levels[hit], 1);
        while (world->monster_count > 0) {
            world_hold(world, 0, 1);
        }
        assert_int_equal(world->heroes[0].hearts, 3 - hit);
        assert_int_equal(highest_rise(world, 30), 810);
        free(world);
    }
    World *world = world_on_level(SIDE "@\n#\n", 1);
    world_hold(world, BUTTON_JUMP, 1);
    assert_int_equal(highest_rise(world, 17) + JUMP_SPEED, 810);
    assert_false(hero_body(world->heroes)->on_ground);
    world_hold(world, 0, 1);
    assert_true(hero_body(world->heroes)->on_ground);
    free(world);
}

TEST(nothing_stands_on_the_side_of_a_wall) {
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        World *world = world_on_level(SIDE "#.@.#\n#...#\n#...#\n#...#\n#...#\n#...#\n#####\n", 1);
        for (int tick = 0; tick < 30; tick++) {
            world_hold(world, mirrored != 0 ? BUTTON_LEFT : BUTTON_RIGHT, 1);
            assert_true(!hero_body(world->heroes)->on_ground || hero_tile(world->heroes).y == 5);
        }
        assert_true(hero_body(world->heroes)->on_ground);
        free(world);
    }
}

static bool jumps_from_the_ground_after(int ticks_in_air) {
    World *world = world_on_level(SIDE "@....\n#....\n.....\n.....\n.....\n.....\n.....\n", 1);
    while (hero_body(world->heroes)->on_ground) {
        world_hold(world, BUTTON_RIGHT, 1);
    }
    world_hold(world, 0, ticks_in_air - 1);
    world_hold(world, BUTTON_JUMP, 1);
    const bool kept_second_jump = world->heroes[0].runner.air_jumps_used == 0;
    free(world);
    return kept_second_jump;
}

TEST(a_ledge_gives_four_ticks_of_grace) {
    assert_true(jumps_from_the_ground_after(4));
    assert_false(jumps_from_the_ground_after(5));
}

static bool jump_is_kept_for(int ticks) {
    World *world = world_on_level(SIDE "@\n#\n", 1);
    World *ahead = world_create();
    world_hold(world, BUTTON_JUMP, 5);
    world_hold(world, BUTTON_JUMP, 1);
    // Goes on until the hero is back on the ground in exactly that many ticks.
    for (world_copy(ahead, world), world_hold(ahead, 0, ticks);
         !hero_body(ahead->heroes)->on_ground; world_hold(ahead, 0, 1)) {
        world_hold(world, 0, 1);
    }
    world_hold(world, BUTTON_JUMP, ticks + 1);
    const bool jumped = !hero_body(world->heroes)->on_ground;
    free(world);
    free(ahead);
    return jumped;
}

TEST(a_jump_is_buffered_for_five_ticks) {
    assert_true(jump_is_kept_for(5));
    assert_false(jump_is_kept_for(6));
}

TEST(a_thousand_monsters_are_awake_at_once) {
    World *world = world_on_level(SIDE "@#....................\n######################\n", 1);
    Problem problem;
    for (int i = 0; i < 1000; i++) {
        assert_true(setup_spawn(world, (Spawn){.kind = MONSTER_RAT, .tile = (Point){2 + i % 20, 0}},
                                &problem));
    }
    world_hold(world, 0, 100);
    assert_int_equal(world->monster_count, 1000);
    for (int i = 0; i < 1000; i++) {
        assert_int_not_equal(world->monsters[i].body.at.x, world->monsters[i].body.was.x);
    }
    free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walkers_turn_alike_on_both_sides),
        cmocka_unit_test(every_kind_starts_left_and_turns_only_at_the_ends_of_its_ledge),
        cmocka_unit_test(a_drop_from_any_height_stomps),
        cmocka_unit_test(a_stomp_and_a_hit_bounce_as_high_as_a_jump),
        cmocka_unit_test(nothing_stands_on_the_side_of_a_wall),
        cmocka_unit_test(a_ledge_gives_four_ticks_of_grace),
        cmocka_unit_test(a_jump_is_buffered_for_five_ticks),
        cmocka_unit_test(a_thousand_monsters_are_awake_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
