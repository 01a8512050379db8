// What ranks and modes change in the floors themselves.
#include <stdlib.h>

#include "../support/cmocka_all.h"
#include "../support/floors.h"
#include "underheel/content/floor_hints.h"
#include "underheel/game/run.h"
#include "underheel/physics/collision.h"

enum { SEEDS = 6, PLUNGE_ROUND = 18 };

// Of all the wares in the first shop, as a run meets them.
static int shop_prices(int difficulty) {
    World *world = world_create();
    run_start(world, &(RunOptions){.seed = 1, .depth = 3, .difficulty = difficulty}, NULL);
    int prices = 0;
    for (int i = 0; i < world->things.count; i++) {
        prices += world->things.all[i].price;
    }
    free(world);
    return prices;
}

TEST(the_first_rank_raises_prices) {
    assert_true(shop_prices(HANDICAP_HIGH_PRICES) > shop_prices(0));
}

TEST(the_third_rank_brings_events_to_shops_and_labels_them) {
    int omens = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        const FloorPlan easier =
            floor_plan(seed, (FloorId){.depth = 7, .difficulty = HANDICAP_OMENS - 1});
        const FloorPlan plan =
            floor_plan(seed, (FloorId){.depth = 7, .difficulty = HANDICAP_OMENS});
        assert_string_equal(floor_hints_label(&easier).text, "shop");
        if (plan.event != FLOOR_EVENT_NONE) {
            assert_string_equal(floor_hints_label(&plan).text,
                                phrase_of("shop, %s", floor_event_types[plan.event].name).text);
            omens++;
        }
    }
    assert_true(omens > 0);
}

static int boss_hits(int depth, int difficulty) {
    World *world = world_create();
    run_start(world, &(RunOptions){.seed = 1, .depth = depth, .difficulty = difficulty}, NULL);
    int hits = 0;
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        if (monster_has(monster, TRAIT_BOSS)) {
            assert_null(monster_phase(monster));
            hits = monster->hits;
        }
    }
    free(world);
    return hits;
}

TEST(old_grudges_lengthen_every_boss_fight) {
    for (int depth = 4; depth <= FLOOR_COUNT; depth += 4) {
        assert_true(boss_hits(depth, HANDICAP_TOUGH_BOSSES) >
                    boss_hits(depth, HANDICAP_TOUGH_BOSSES - 1));
    }
}

// dungeon_generate aborts if the spare seed's floor has no proof.
TEST(the_spare_seed_has_every_floor) {
    Level *level = level_create();
    const FloorList floors = every_floor();
    for (int i = 0; i < floors.count; i++) {
        FloorId floor = floors.all[i];
        floor.difficulty = MAX_DIFFICULTY;
        if (floor_plan(DUNGEON_SPARE_SEED, floor).role != ROLE_LAIR) {
            dungeon_generate(level, DUNGEON_SPARE_SEED, floor);
            assert_start_is_clear(level);
        }
    }
    dungeon_generate(level, DUNGEON_SPARE_SEED, (FloorId){.depth = SECRET_DEPTH});
    assert_start_is_clear(level);
    dungeon_generate(level, DUNGEON_SPARE_SEED, (FloorId){.depth = 1, .mode = MODE_HUNT});
    assert_start_is_clear(level);
    for (int depth = 1; depth <= PLUNGE_ROUND; depth++) {
        dungeon_generate(level, DUNGEON_SPARE_SEED, (FloorId){.depth = depth, .mode = MODE_PLUNGE});
        assert_start_is_clear(level);
    }
    free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_rank_raises_prices),
        cmocka_unit_test(the_third_rank_brings_events_to_shops_and_labels_them),
        cmocka_unit_test(old_grudges_lengthen_every_boss_fight),
        cmocka_unit_test(the_spare_seed_has_every_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
