// What holds for every floor on every path, whatever its view.
#include "../support/cmocka_all.h"
#include "../support/floors.h"
#include "../support/same_level.h"
#include "underheel/prover/prover.h"

TEST(every_floor_of_the_spare_seed_is_proved) {
    Level *level = level_create();
    const FloorList floors = every_floor();
    for (int i = 0; i < floors.count; i++) {
        const FloorPlan plan = floor_plan(DUNGEON_SPARE_SEED, floors.all[i]);
        dungeon_generate(level, DUNGEON_SPARE_SEED, floors.all[i]);
        Proof proof = prover_prove(level, PROVE_NO_SOFTLOCKS_WITH_GEAR);
        assert_true(proof_is_flawless(&proof));
        proof_free(&proof);
        assert_int_equal(level->info.zone, plan.zone);
        assert_int_equal(level->info.has_fork, plan.has_fork);
        assert_true(plan.role == ROLE_LAIR ||
                    level->grid.view == (plan.role == ROLE_SHAFT ? VIEW_SIDE : VIEW_TOP));
    }
    free(level);
}

TEST(a_floor_depends_on_its_seed_depth_and_path_alone) {
    enum { SEED = 7 };
    Level *level = level_create();
    Level *other = level_create();
    FloorId floor = {.depth = 1};
    do {
        const FloorPlan plan = floor_plan(SEED, floor);
        dungeon_generate(level, SEED, floor);
        dungeon_generate(other, SEED + 1, floor);
        assert_true(plan.role == ROLE_LAIR || other->grid.digest != level->grid.digest);
        dungeon_generate(other, SEED, plan.id);
        assert_true(same_level(level, other));
    } while (floor_advance(&floor, 1));
    free(level);
    free(other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_floor_of_the_spare_seed_is_proved),
        cmocka_unit_test(a_floor_depends_on_its_seed_depth_and_path_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
