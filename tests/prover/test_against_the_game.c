// The prover's answers on random and generated levels, held against world_step.
#include "../support/cmocka_all.h"
#include "../support/proofs.h"
#include "../support/worlds.h"
#include "check/route_timing.h"
#include "underheel/dungeon/dungeon.h"
#include "underheel/game/run.h"
#include "underheel/prover/hero_path.h"

enum {
    RANDOM_LEVELS = 80,
    WIDTH = 10,
    HEIGHT = 10,
    RESTLESS_MOVES = 400,
    GENERATED_DEPTHS = 16,
};

static Point random_tile(Random *random, int first_row) {
    const int x = random_below(random, WIDTH);
    return (Point){x, random_between(random, first_row, HEIGHT - 2)};
}

static void make_random_level(Level *level, uint64_t seed) {
    static const TileKind kinds[] = {TILE_WALL,     TILE_WALL,   TILE_WALL,      TILE_WALL,
                                     TILE_PIT,      TILE_SPIKES, TILE_SPRING,    TILE_LADDER,
                                     TILE_PLATFORM, TILE_WALL,   TILE_CRUMBLING, TILE_DOOR_SHUT};
    Random random = random_stream(seed, STREAM_LAYOUT, 0, 0);
    Grid *grid = &level->grid;
    level_init(level, seed % 2 == 0 ? VIEW_TOP : VIEW_SIDE, WIDTH, HEIGHT);
    for (Point tile = {0}; tile.y < HEIGHT; tile.y++) {
        for (tile.x = 0; tile.x < WIDTH; tile.x++) {
            if (random_percent(&random, 50)) {
                grid_put_tile(grid, tile, kinds[random_below(&random, COUNT_OF(kinds))]);
            }
        }
    }
    if (random_percent(&random, 30)) {
        level_add_spawn(level, (Spawn){.tile = random_tile(&random, 2), .carries_key = true});
    }
    Thing lever = {.kind = THING_LEVER, .tile = random_tile(&random, 2)};
    lever.target = random_tile(&random, 2);
    things_add(&level->things, grid, &lever);
    level->info.has_exit = true;
    grid_put_tile(grid, random_tile(&random, 2), TILE_EXIT);
    grid_put_tile(grid, (Point){0, 0}, TILE_FLOOR);
    grid_put_tile(grid, (Point){0, 1}, TILE_WALL);
}

// Whether random holds win the level before the first hurt.
static bool is_won_by_chance(World *world, const Level *level, Random *random) {
    const RunOptions options = {.depth = 1, .no_monsters = true};
    run_start(world, &options, level);
    for (int i = 0; i < RESTLESS_MOVES && world->run.status == STATUS_PLAYING; i++) {
        world_hold(world, (Command)random_below(random, BUTTON_USE), PROOF_HOLD_TICKS);
        if (world->heroes[0].hearts < START_HEARTS) {
            run_start(world, &options, level);
        }
    }
    return world->run.status == STATUS_WON;
}

TEST(random_levels_are_won_by_their_routes_or_not_at_all) {
    Level *level = level_create();
    World *world = world_create();
    int counts[VERDICT_UNDECIDED + 1] = {0};
    for (uint64_t seed = 0; seed < RANDOM_LEVELS; seed++) {
        make_random_level(level, seed);
        Proof proof = prover_prove(level, PROVE_NO_SOFTLOCKS_WITH_GEAR);
        Random random = random_stream(seed, STREAM_BOT, 0, 0);
        if (proof.verdict == VERDICT_FINISHABLE) {
            assert_route_wins(level, &proof);
        } else if (proof.verdict != VERDICT_UNDECIDED) {
            assert_false(is_won_by_chance(world, level, &random));
        }
        counts[proof.verdict]++;
        proof_free(&proof);
    }
    assert_true(counts[VERDICT_FINISHABLE] > RANDOM_LEVELS / 4);
    assert_true(counts[VERDICT_EXIT_OUT_OF_REACH] > RANDOM_LEVELS / 10);
    assert_true(counts[VERDICT_UNDECIDED] < RANDOM_LEVELS / 10);
    free(world);
    free(level);
}

TEST(generated_floors_are_won_by_their_routes) {
    Level *level = level_create();
    for (int depth = 1; depth <= GENERATED_DEPTHS; depth++) {
        dungeon_generate(level, (uint64_t)depth, (FloorId){.depth = depth});
        Proof proof = prover_prove(level, PROVE_NO_SOFTLOCKS_WITH_GEAR);
        StepList route = {.steps = proof.route, .length = proof.route_length};
        assert_int_equal(route_time(level, &route), ROUTE_WINS);
        proof.route = route.steps;
        proof.route_length = route.length;
        assert_route_wins(level, &proof);
        assert_true(proof_is_flawless(&proof));
        proof_free(&proof);
    }
    free(level);
}

TEST(a_path_starts_in_the_air_and_keeps_to_its_bound) {
    World *world = world_on_level(SIDE "........$\n"
                                       "........#\n"
                                       ".........\n"
                                       "@........\n"
                                       "###......\n",
                                  1);
    world_hold(world, BUTTON_JUMP | BUTTON_RIGHT, 3);
    const uint8_t goals[9 * 5] = {[8] = 1};
    assert_false(
        hero_path_find(&world->grid, &world->heroes[0].runner, (RunnerPerks){0}, goals, 5).found);

    HeroPath path =
        hero_path_find(&world->grid, &world->heroes[0].runner, (RunnerPerks){0}, goals, 5000);
    assert_true(path.found);
    for (int i = 0; i < path.step_count; i++) {
        world_hold(world, path.steps[i].buttons, path.steps[i].ticks);
    }
    assert_int_equal(world->run.coins, 1);
    hero_path_free(&path);
    free(world);
}

// A wide floor, and an exit that hangs out of reach above it.
TEST(the_bound_is_an_answer_of_its_own) {
    enum { HALL_WIDTH = 40, HALL_HEIGHT = 11 };
    Level *level = level_create();
    level_init(level, VIEW_SIDE, HALL_WIDTH, HALL_HEIGHT);
    for (int x = 0; x < HALL_WIDTH; x++) {
        grid_put_tile(&level->grid, (Point){x, HALL_HEIGHT - 1}, TILE_WALL);
    }
    grid_put_tile(&level->grid, (Point){0, 0}, TILE_EXIT);
    level->info = (LevelInfo){.start_tile = {0, HALL_HEIGHT - 2}, .has_exit = true};

    Proof hasty = prover_prove_within(level, (ProofTerms){0}, &(Budget){.units_left = 1000});
    Proof patient = prover_prove(level, PROVE_ROUTE);
    assert_int_equal(hasty.verdict, VERDICT_UNDECIDED);
    assert_int_equal(patient.verdict, VERDICT_EXIT_OUT_OF_REACH);
    assert_true(hasty.state_count < patient.state_count);
    proof_free(&hasty);
    proof_free(&patient);
    free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_levels_are_won_by_their_routes_or_not_at_all),
        cmocka_unit_test(generated_floors_are_won_by_their_routes),
        cmocka_unit_test(a_path_starts_in_the_air_and_keeps_to_its_bound),
        cmocka_unit_test(the_bound_is_an_answer_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
