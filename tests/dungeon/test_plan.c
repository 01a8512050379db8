// What the map of a run promises, on every path.
#include "../support/cmocka_all.h"
#include "../support/floors.h"

enum {
    SEEDS = 200,
    ZONES_IN_RUN = 4,
};

TEST(every_path_has_a_shaft_in_each_zone_and_some_have_eight) {
    int most_shafts = 0;
    for (int path = 0; path <= LAST_PATH; path++) {
        FloorId floor = {.depth = 1};
        unsigned zones = 0;
        unsigned zones_with_shaft = 0;
        int shafts = 0;
        do {
            const FloorPlan plan = floor_plan(1, floor);
            zones |= 1U << plan.zone;
            zones_with_shaft |= plan.role == ROLE_SHAFT ? 1U << plan.zone : 0;
            shafts += plan.role == ROLE_SHAFT;
        } while (floor_advance(&floor, path >> (floor.depth - 1) & 1));
        assert_int_equal(__builtin_popcount(zones), ZONES_IN_RUN);
        assert_int_equal(zones_with_shaft, zones);
        most_shafts = int_max(most_shafts, shafts);
    }
    assert_int_equal(most_shafts, FLOOR_COUNT / 2);
}

TEST(without_a_path_each_zone_is_a_maze_a_shaft_a_maze_and_a_lair) {
    static const FloorRole roles[] = {ROLE_MAZE, ROLE_SHAFT, ROLE_MAZE, ROLE_LAIR};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        for (int depth = 1; depth <= FLOOR_COUNT; depth++) {
            assert_int_equal(floor_plan(seed, (FloorId){.depth = depth}).role,
                             roles[(depth - 1) % COUNT_OF(roles)]);
        }
    }
}

static FloorPlan plan_below(uint64_t seed, FloorId floor, int exit_index) {
    assert_true(floor_advance(&floor, exit_index));
    return floor_plan(seed, floor);
}

TEST(two_exits_never_offer_the_same) {
    const FloorList floors = every_floor();
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        int forks = 0;
        for (int i = 0; i < floors.count; i++) {
            if (floor_plan(seed, floors.all[i]).has_fork) {
                const FloorPlan a = plan_below(seed, floors.all[i], 0);
                const FloorPlan b = plan_below(seed, floors.all[i], 1);
                assert_true(a.role != b.role || a.feature != b.feature || a.boss != b.boss);
                forks++;
            }
        }
        assert_true(forks > floors.count / 2);
    }
}

TEST(every_feature_and_event_comes_up_in_mazes) {
    const FloorList floors = every_floor();
    unsigned features = 0;
    unsigned events = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        for (int i = 0; i < floors.count; i++) {
            const FloorPlan plan = floor_plan(seed, floors.all[i]);
            assert_true(plan.role == ROLE_MAZE || !floor_event_types[plan.event].is_for_mazes);
            features |= plan.role == ROLE_MAZE ? 1U << plan.feature : 0;
            events |= plan.role == ROLE_MAZE ? 1U << plan.event : 0;
        }
    }
    assert_int_equal(__builtin_popcount(features), FEATURE_COUNT);
    assert_int_equal(events >> FLOOR_EVENT_HINDSIGHT & 1U, 0);
    assert_int_equal(__builtin_popcount(events), FLOOR_EVENT_COUNT - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_path_has_a_shaft_in_each_zone_and_some_have_eight),
        cmocka_unit_test(without_a_path_each_zone_is_a_maze_a_shaft_a_maze_and_a_lair),
        cmocka_unit_test(two_exits_never_offer_the_same),
        cmocka_unit_test(every_feature_and_event_comes_up_in_mazes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
