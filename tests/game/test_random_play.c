// Random commands break no invariant. SEEDS in the environment asks for a longer soak.
#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/base/array.h"
#include "underheel/game/setup.h"
#include "underheel/game/state/fields.h"

static int64_t seed_count(void) {
    const char *asked = getenv("SEEDS");
    int64_t count = 0;
    return asked != NULL && text_to_integer(text_of(asked), &count) ? count : 6;
}

static void play_restlessly(World *world, Random *random, int ticks) {
    const GearKind item = (GearKind)random_between(random, GEAR_BRICK, GEAR_GRAPPLE);
    setup_give(world, item);
    for (GearKind relic = GEAR_CHALK; relic < GEAR_KIND_COUNT; relic++) {
        setup_give(world, random_percent(random, 20) ? relic : GEAR_NONE);
    }
    Command command = 0;
    for (int tick = 0; tick < ticks && world->run.status == STATUS_PLAYING; tick++) {
        world->hero.hearts = world->hero.max_hearts;
        world->hero.recharge_ticks = int_min(world->hero.recharge_ticks, 10);
        command = restless_command(random, command);
        world_hold(world, command, 1);
        Problem problem;
        if (!world_is_sound(world, &problem)) {
            fail_msg("seed %d, floor %d, tick %d: %s", (int)world->run.options.seed,
                     world->floor.id.depth, tick, problem.message);
        }
    }
}

TEST(on_every_generated_floor) {
    for (uint64_t seed = 1; seed <= (uint64_t)seed_count(); seed++) {
        Random random = {seed};
        World *world = world_in_dungeon(seed, 1);
        for (FloorId floor = {.depth = 1};;) {
            play_restlessly(world, &random, 500);
            if (!floor_advance(&floor)) {
                break;
            }
            world->run.status = STATUS_PLAYING;
            world->hero = (Hero){.hearts = START_HEARTS, .max_hearts = START_HEARTS};
            setup_enter_floor(world, floor);
        }
        free(world);
    }
}

static Point any_tile(Random *random, const Grid *grid) {
    return (Point){random_below(random, grid->width), random_below(random, grid->height)};
}

// Every tile, trap and monster thrown together, far more densely than any generator would.
static void make_jumble(Level *level, Random *random, View view) {
    level_init(level, view, 14, 10);
    for (int i = 0; i < 60; i++) {
        const TileKind kind = random_percent(random, 35)
                                  ? TILE_WALL
                                  : (TileKind)random_between(random, TILE_DOOR_SHUT, TILE_LADDER);
        grid_put_tile(&level->grid, any_tile(random, &level->grid), kind);
    }
    for (int i = 0; i < 8; i++) {
        Thing thing = {.kind = (ThingKind)random_below(random, THING_KIND_COUNT),
                       .gear = GEAR_BOMB,
                       .price = 99};
        thing.tile = any_tile(random, &level->grid);
        thing.target = (Point){random_between(random, 1, 13), thing.tile.y};
        things_add(&level->things, &level->grid, &thing);
    }
    level->info.start_tile = (Point){0, 4};
    level->info.torch_seconds = 10;
    grid_put_tile(&level->grid, level->info.start_tile, TILE_FLOOR);
}

TEST(on_jumbles_of_everything) {
    Level *level = level_create();
    World *world = world_create();
    for (uint64_t seed = 1; seed <= 25 * (uint64_t)seed_count(); seed++) {
        Random random = {seed};
        make_jumble(level, &random, seed % 2 == 0 ? VIEW_TOP : VIEW_SIDE);
        world_start(world, &(RunOptions){.seed = seed, .depth = 1}, level);
        for (int i = 0; i < 14; i++) {
            Problem refused;
            const MonsterKind kind = (MonsterKind)random_below(&random, MONSTER_KIND_COUNT);
            setup_spawn(world, kind, any_tile(&random, &world->grid), &refused);
        }
        if (world->monster_count > 0) {
            world->monsters[0].carries_key = true;
            world->floor.key = KEY_CARRIED;
        }
        play_restlessly(world, &random, 600);
    }
    free(level);
    free(world);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_every_generated_floor),
        cmocka_unit_test(on_jumbles_of_everything),
        cmocka_unit_test(a_copy_or_an_image_plays_on_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
