#include "proofs.h"

#include "cmocka_all.h"
#include "underheel/base/text.h"
#include "underheel/game/run.h"
#include "worlds.h"

uint64_t seed_count_or(uint64_t usual) {
    const char *seeds = getenv("SEEDS");
    return seeds != NULL ? strtoull(seeds, NULL, DECIMAL) : usual;
}

void assert_route_wins(const Level *level, const Proof *proof) {
    assert_int_equal(proof->verdict, VERDICT_FINISHABLE);
    World *world = world_create();
    for (HeroKind hero = 0; hero < HERO_KIND_COUNT; hero++) {
        run_start(world, &(RunOptions){.seed = 1, .depth = 1, .hero = hero, .no_monsters = true},
                  level);
        for (int i = 0; i < proof->route_length; i++) {
            assert_int_equal(world->run.status, STATUS_PLAYING);
            assert_int_equal(proof->route[i].ticks % PROOF_HOLD_TICKS, 0);
            for (int tick = 0; tick < proof->route[i].ticks; tick++) {
                world_hold(world, route_step_command(proof->route[i], tick), 1);
                assert_int_equal(world->heroes[0].invulnerable_ticks, 0);
            }
        }
        assert_int_equal(world->run.status, STATUS_WON);
    }
    free(world);
}
