// Each exit leads to the floor that its label names.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/game/exits.h"
#include "underheel/game/setup.h"

static void assert_label_fits(const char *label, const World *world) {
    const FloorPlan plan = world_floor_plan(world);
    if (plan.role == ROLE_LAIR) {
        assert_string_equal(label, phrase_of("lair of the %s", monster_types[plan.boss].name).text);
        return;
    }
    const bool has_event = world->floor.info.event != FLOOR_EVENT_NONE;
    assert_non_null(strstr(label, world->grid.view == VIEW_SIDE ? "shaft" : "corridors"));
    assert_non_null(
        strstr(label, has_event ? world_event(world)->name : floor_feature_name(plan.feature)));
}

static void take_exit(World *world, int exit_index) {
    const LevelInfo *info = &world->floor.info;
    Problem problem;
    world->monster_count = 0;
    world->floor.key = KEY_HELD;
    assert_true(setup_move_hero(world, world->heroes,
                                exit_index == 0 ? info->exit_tile : info->fork_tile, &problem));
    world_hold(world, 0, 1);
}

TEST(a_run_follows_the_exits_taken) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        World *world = world_in_dungeon(seed, 1);
        Random random = {seed};
        int path = 0;
        for (int depth = 1; depth < FLOOR_COUNT; depth++) {
            const int exit_index = world->floor.info.has_fork && random_toss(&random) ? 1 : 0;
            const Phrase label = exits_label(world, exit_index);
            take_exit(world, exit_index);
            path |= exit_index << (depth - 1);
            assert_int_equal(world->floor.id.depth, depth + 1);
            assert_int_equal(world->floor.id.path, path);
            assert_label_fits(label.text, world);
        }
        assert_int_not_equal(path, 0);
        assert_string_equal(exits_label(world, 0).text, "last battle");
        free(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_run_follows_the_exits_taken)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
