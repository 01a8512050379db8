// Random commands break no invariant. SEEDS in the environment asks for a longer soak.
#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "game/surroundings/tile_timers.h"
#include "underheel/base/array.h"
#include "underheel/base/text.h"
#include "underheel/game/coop/coop.h"
#include "underheel/game/run.h"
#include "underheel/game/setup.h"
#include "underheel/game/state/fields.h"
#include "underheel/physics/collision.h"

static int64_t seed_count(void) {
    const char *asked = getenv("SEEDS");
    int64_t count = 0;
    return asked != NULL && text_to_integer(text_of(asked), &count) ? count : 2;
}

static void play_restlessly(World *world, Random *random, int ticks) {
    for (int i = 0; i < world->hero_count; i++) {
        give_any_gear(world, &world->heroes[i], random);
    }
    Commands commands = {0};
    for (int tick = 0; tick < ticks && world->run.status == STATUS_PLAYING; tick++) {
        for (int i = 0; i < world->hero_count; i++) {
            Hero *hero = &world->heroes[i];
            hero->hearts = hero->max_hearts;
            hero->recharge_ticks = int_min(hero->recharge_ticks, 10);
            commands_set(&commands, i, restless_command(random, commands_get(commands, i)));
        }
        run_step(world, commands, &(Events){0});
        Problem problem;
        if (!world_is_sound(world, &problem)) {
            fail_msg("seed %d, floor %d, tick %d: %s", (int)world->run.options.seed,
                     world->floor.id.depth, tick, problem.message);
        }
    }
}

// A tile that a hero could cross, given time.
static bool is_way(const Grid *grid, Point tile) {
    return !grid_is(grid, tile, TILE_IS_SOLID) && !tile_is_pit(grid, tile);
}

// With every timer run out, no way is lost, no footing is, and the key can still be had.
static void assert_nothing_is_lost(World *world, const World *start) {
    const Tick tick = {world, &(Events){0}};
    const Grid *grid = &world->grid;
    world->monster_count = 0;
    for (int i = 0; i < world->hero_count; i++) {
        world->heroes[i].presence = PRESENCE_FALLEN; // No tile grows back round a hero.
    }
    for (int ticks = 0; world->timer_count > 0; ticks++) {
        assert_in_range(ticks, 0, 60 * TICKS_PER_SECOND);
        tile_timers_step(tick);
    }
    assert_true(world->floor.key != KEY_LYING || is_way(grid, world->floor.key_tile));
    for (Point tile = {0, 0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            const TileKind was = grid_tile(&start->grid, tile);
            assert_true(is_way(grid, tile) || !is_way(&start->grid, tile));
            assert_true(grid_tile(grid, tile) == was ||
                        (was != TILE_CRUMBLING && was != TILE_EXIT));
        }
    }
}

// Frees the world.
static void play_out(World *world, Random *random, int ticks) {
    World *start = world_create();
    world->run.single_level = true;
    world_copy(start, world);
    play_restlessly(world, random, ticks);
    assert_nothing_is_lost(world, start);
    free(start);
    free(world);
}

TEST(on_every_variant_of_every_generated_floor) {
    for (uint64_t seed = 1; seed <= (uint64_t)seed_count(); seed++) {
        Random random = {seed};
        FloorId floor = {.depth = 1};
        do {
            FloorId variants[FLOOR_MAX_VARIANTS];
            const int count = floor_variants(floor, variants);
            for (int i = 0; i < count; i++) {
                World *world = world_on_level("@", seed);
                setup_enter_floor(world, variants[i]);
                play_out(world, &random, 500);
            }
        } while (floor_advance(&floor, 0));
    }
}

TEST(on_jumbles_of_everything_with_one_hero_or_several) {
    for (uint64_t seed = 1; seed <= 100 * (uint64_t)seed_count(); seed++) {
        Random random = {seed};
        World *world = world_in_jumble(&random, seed % 3 == 0 ? (int)(seed / 3 % HEROES_MAX) : 0);
        play_out(world, &random, 600);
    }
}

// Nobody is healed, so heroes fall and come back, and players come and go.
static void play_as_party(World *world, Random *random, int ticks, int seen[EVENT_KIND_COUNT]) {
    Commands commands = {0};
    for (int tick = 0; tick < ticks && world->run.status == STATUS_PLAYING; tick++) {
        for (int i = 0; i < world->hero_count; i++) {
            const Command last = commands_get(commands, i);
            const Command away =
                (last & BUTTON_AWAY) ^ (random_percent(random, 1) ? BUTTON_AWAY : 0U);
            const Command point = random_percent(random, 1) ? BUTTON_POINT : 0U;
            commands_set(&commands, i, restless_command(random, last) | away | point);
        }
        Events events;
        run_step(world, commands, &events);
        for (int i = 0; i < events.count; i++) {
            seen[events.all[i].kind]++;
        }
        Problem problem;
        if (!world_is_sound(world, &problem)) {
            fail_msg("seed %d, tick %d: %s", (int)world->run.options.seed, tick, problem.message);
        }
        assert_int_equal(world->run.status == STATUS_DEAD, coop_is_lost(world));
        for (int i = 0; i < world->hero_count; i++) {
            const Hero *hero = &world->heroes[i];
            assert_int_equal(hero->presence == PRESENCE_FALLEN, hero->hearts == 0);
            assert_int_equal(hero->chain, world->heroes[0].chain);
        }
    }
    free(world);
}

static void play_party_of_seed(uint64_t seed, int seen[EVENT_KIND_COUNT]) {
    Random random = {seed};
    const int companions = 1 + (int)(seed % (HEROES_MAX - 1));
    World *world = world_in_jumble(&random, companions);
    if (seed % 5 == 0) {
        const RunOptions options = {
            .seed = seed, .depth = 1 + (int)(seed / 5 % FLOOR_COUNT), .companions = companions};
        run_start(world, &options, NULL);
    }
    for (int i = 0; i < world->hero_count; i++) {
        give_any_gear(world, &world->heroes[i], &random);
    }
    play_as_party(world, &random, 1000, seen);
}

TEST(in_parties_that_fall_and_step_out) {
    enum { SEED_OF_WAVE_AT_OPEN_EDGE = 3124 };
    int seen[EVENT_KIND_COUNT] = {0};
    play_party_of_seed(SEED_OF_WAVE_AT_OPEN_EDGE, seen);
    for (uint64_t seed = 1; seed <= 50 * (uint64_t)seed_count(); seed++) {
        play_party_of_seed(seed, seen);
    }
    const EventKind expected[] = {EVENT_FELL,    EVENT_REVIVED, EVENT_STEPPED_OUT, EVENT_CAME_BACK,
                                  EVENT_BOUNCED, EVENT_POINTED, EVENT_DIED};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_true(seen[expected[i]] > 0);
    }
}

TEST(a_copy_or_an_image_plays_on_alike) {
    World *world = world_in_dungeon(3, 9);
    World *copy = world_create();
    World *restored = world_create();
    play_restlessly(world, &(Random){1}, 200);
    WorldImage *image = world_keep(world);
    world_copy(copy, world);
    world_restore(restored, image);
    const uint64_t before = world_hash(world);
    World *const worlds[] = {world, copy, restored};
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        play_restlessly(worlds[i], &(Random){2}, 300);
        assert_int_equal(world_hash(worlds[i]), world_hash(world));
    }
    assert_int_not_equal(world_hash(world), before);
    free(image);
    free(world);
    free(copy);
    free(restored);
}

// Loading forgets the clear steps and the last looks, which are only to save work.
static void assert_loading_changes_nothing(World *world, Random *random) {
    World *loaded = world_create();
    give_any_gear(world, world->heroes, random);
    world->run.single_level = true;
    world->floor.torch_ticks /= 2;
    world_copy(loaded, world);
    Command command = 0;
    for (int tick = 0; tick < 400; tick++) {
        command = restless_command(random, command);
        assert_true(world_finish_loading(loaded, &(Problem){0}));
        run_step(world, commands_for(0, command), &(Events){0});
        run_step(loaded, commands_for(0, command), &(Events){0});
    }
    assert_int_equal(world_hash(loaded), world_hash(world));
    free(loaded);
    free(world);
}

TEST(a_world_that_is_loaded_on_every_tick_plays_on_alike) {
    // In these a monster is between two centres when a platform comes or goes under it.
    const uint64_t platform_seeds[] = {178, 201, 338, 630, 1244, 1249, 11778, 11862};
    for (int i = 0; i < COUNT_OF(platform_seeds); i++) {
        Random random = {platform_seeds[i]};
        assert_loading_changes_nothing(world_in_jumble(&random, 0), &random);
    }
    for (uint64_t seed = 1; seed <= FLOOR_COUNT * (uint64_t)seed_count(); seed++) {
        Random random = {seed};
        assert_loading_changes_nothing(world_in_jumble(&random, 0), &random);
        assert_loading_changes_nothing(world_in_dungeon(seed, 1 + (int)(seed % FLOOR_COUNT)),
                                       &random);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_every_variant_of_every_generated_floor),
        cmocka_unit_test(on_jumbles_of_everything_with_one_hero_or_several),
        cmocka_unit_test(in_parties_that_fall_and_step_out),
        cmocka_unit_test(a_copy_or_an_image_plays_on_alike),
        cmocka_unit_test(a_world_that_is_loaded_on_every_tick_plays_on_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
