// The rules act on the hero that they are given.
#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/dungeon/dungeon.h"
#include "underheel/game/exits.h"
#include "underheel/game/run.h"
#include "underheel/game/setup.h"
#include "underheel/prover/prover.h"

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

TEST(a_thrown_item_serves_its_thrower) {
    World *world = party_on_level("########\n#@...r.#\n########\n");
    hold(world, 1, BUTTON_USE, 1);
    hold(world, 1, 0, 15);
    assert_int_equal(world->monster_count, 0);
    assert_int_equal(world->heroes[0].recharge_ticks, 0);
    assert_true(world->heroes[1].recharge_ticks > 0);
    free(world);
}

static void start(World *world, uint64_t seed, int depth, int companions) {
    run_start(world, &(RunOptions){.seed = seed, .depth = depth, .companions = companions}, NULL);
}

TEST(a_floor_has_the_same_tiles_and_monsters_but_harder) {
    World *alone = world_create();
    World *party = world_create();
    for (int depth = 1; depth <= 4; depth++) {
        start(alone, 1, depth, 0);
        start(party, 1, depth, HEROES_MAX - 1);
        for (int i = 0; i < alone->grid.width * alone->grid.height; i++) {
            assert_int_equal(party->grid.cells[i].tile, alone->grid.cells[i].tile);
        }
        assert_int_equal(party->monster_count, alone->monster_count);
        for (int i = 0; i < alone->monster_count; i++) {
            const Monster *monster = &alone->monsters[i];
            assert_int_equal(party->monsters[i].hits > monster->hits, monster->carries_key);
        }
        assert_true(world_torch_ticks(party) < world_torch_ticks(alone));
    }
    free(alone);
    free(party);
}

TEST(a_floor_is_not_scaled_for_one_who_is_away) {
    World *world = world_create();
    start(world, 1, 1, 1);
    hold(world, 1, BUTTON_AWAY, TICKS_PER_SECOND);
    setup_enter_floor(world, (FloorId){.depth = 2});
    assert_int_equal(world->floor.companions, 0);
    assert_int_equal(world->heroes[1].presence, PRESENCE_AWAY);
    free(world);
}

static int count_for(const World *world, const Hero *hero, ThingKind kind) {
    int count = 0;
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        count += thing->kind == kind && !thing->spent && world_thing_is_for(world, thing, hero);
    }
    return count;
}

// The exit is moved to the vault, which is on one floor with its plates, and the prover goes there.
static bool can_reach_vault(const World *world) {
    Level *level = level_create();
    dungeon_generate(level, world->run.options.seed, world->floor.id);
    for (int i = 0; i < exits_count(&level->info); i++) {
        grid_put_tile(&level->grid, exits_tile(&level->info, i), TILE_FLOOR);
    }
    for (int i = 0; i < world->things.count; i++) {
        if (world->things.all[i].kind == THING_VAULT) {
            level->info.exit_tile = world->things.all[i].tile;
        }
    }
    level->info.has_fork = false;
    level->spawn_count = 0;
    grid_put_tile(&level->grid, level->info.exit_tile, TILE_EXIT);
    Proof proof = prover_prove(level, PROVE_ROUTE);
    const bool is_reached = proof_is_flawless(&proof);
    proof_free(&proof);
    free(level);
    return is_reached;
}

TEST(a_vault_floor_has_one_that_takes_two_in_both_views) {
    World *world = world_create();
    int floors[VIEW_COUNT] = {0};
    for (uint64_t seed = 1; seed <= 12; seed++) {
        for (int depth = 2; depth < FLOOR_COUNT; depth++) {
            const FloorPlan plan = floor_plan(seed, (FloorId){.depth = depth});
            if (plan.role == ROLE_LAIR || plan.feature != FEATURE_VAULT) {
                continue;
            }
            start(world, seed, depth, 1);
            floors[world->grid.view]++;
            assert_int_equal(count_for(world, &world->heroes[0], THING_VAULT), 1);
            assert_int_equal(count_for(world, &world->heroes[1], THING_VAULT), 1);
            assert_int_equal(count_for(world, &world->heroes[1], THING_TWIN_PLATE), 2);
            assert_true(can_reach_vault(world));
        }
    }
    assert_true(floors[VIEW_TOP] > 0 && floors[VIEW_SIDE] > 0);
    free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_their_own_command_and_hearts),
        cmocka_unit_test(a_relic_serves_only_its_wearer),
        cmocka_unit_test(a_thrown_item_serves_its_thrower),
        cmocka_unit_test(a_floor_has_the_same_tiles_and_monsters_but_harder),
        cmocka_unit_test(a_floor_is_not_scaled_for_one_who_is_away),
        cmocka_unit_test(a_vault_floor_has_one_that_takes_two_in_both_views),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
