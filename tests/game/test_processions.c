// A file of monsters keeps together, until a door splits it.
#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/base/array.h"

enum { FILE_LENGTH = 4, DOOR_X = 7 };

TEST(each_takes_the_exits_that_its_leader_took) {
    for (uint64_t seed = 1; seed <= 50; seed++) {
        World *world = world_on_level("[map]\n#############\n#@#.........#\n###.######.##\n"
                                      "#...........#\n#.#.##.##.#.#\n#......#....#\n#############\n"
                                      "[things]\nprocession rat 5,1 to 8,1\n",
                                      seed);
        world_hold(world, 0, ENTRY_STILL_TICKS + 1);
        const int order = world->monsters[0].body.facing == DIRECTION_LEFT ? 1 : -1;
        world_hold(world, 0, PACE_NORMAL - 1);
        for (int step = 0; step < 100; step++) {
            Point were_at[FILE_LENGTH];
            for (int i = 0; i < FILE_LENGTH; i++) {
                were_at[i] = world->monsters[i].body.at;
            }
            world_hold(world, 0, PACE_NORMAL);
            for (int i = order > 0 ? 1 : 0; i < FILE_LENGTH - (order > 0 ? 0 : 1); i++) {
                assert_true(point_equals(world->monsters[i].body.at, were_at[i - order]));
            }
        }
        free(world);
    }
}

// Every monster keeps its exact pace, and has picked a side. Returns how many are on the left.
static int slam_after(const char *level, int ticks) {
    World *world = world_on_level(level, 1);
    world_hold(world, 0, ENTRY_STILL_TICKS + ticks);
    int sides[FILE_LENGTH] = {0};
    int left = 0;
    for (int tick = 0; tick < 200; tick++) {
        Point were_at[FILE_LENGTH];
        for (int i = 0; i < FILE_LENGTH; i++) {
            were_at[i] = world->monsters[i].body.at;
        }
        world_hold(world, tick == 0 ? BUTTON_ACT : 0, 1);
        assert_int_equal(grid_tile(&world->grid, (Point){DOOR_X, 0}), TILE_DOOR_SHUT);
        for (int i = 0; i < FILE_LENGTH; i++) {
            const Body *body = &world->monsters[i].body;
            const int side = int_sign(body_tile(body).x - DOOR_X);
            assert_int_equal(point_distance(body->at, were_at[i]), TILE_UNITS / PACE_NORMAL);
            if (tick == 2 * PACE_NORMAL) {
                assert_int_not_equal(side, 0);
                sides[i] = side;
                left += side < 0 ? 1 : 0;
            }
            assert_true(sides[i] == 0 || sides[i] == side);
        }
    }
    free(world);
    return left;
}

#define HALL "[map]\n#......'.......#\n################\n#######@########\n################\n"
#define PROCESSION "[things]\nprocession rat 9,0 to 12,0\n"

TEST(a_door_slammed_at_any_tick_splits_it_and_traps_or_moves_none) {
    const char *const levels[] = {HALL PROCESSION, "view: side\n" HALL PROCESSION};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        bool seen[FILE_LENGTH + 1] = {0};
        for (int ticks = 0; ticks < 250; ticks++) {
            seen[slam_after(levels[i], ticks)] = true;
        }
        for (int left = 0; left <= FILE_LENGTH; left++) {
            assert_true(seen[left]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_takes_the_exits_that_its_leader_took),
        cmocka_unit_test(a_door_slammed_at_any_tick_splits_it_and_traps_or_moves_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
