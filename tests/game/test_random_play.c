// Random commands break no invariant. SEEDS in the environment asks for a longer soak.
#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/game/run.h"
#include "underheel/game/setup.h"
#include "underheel/game/state/fields.h"

static int64_t seed_count(void) {
    const char *asked = getenv("SEEDS");
    int64_t count = 0;
    return asked != NULL && text_to_integer(text_of(asked), &count) ? count : 6;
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
            commands.packed[i] = (uint8_t)restless_command(random, commands_get(commands, i));
        }
        run_step(world, commands, &(Events){0});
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
            if (!floor_advance(&floor, 0)) {
                break;
            }
            world->run.status = STATUS_PLAYING;
            world->heroes[0] = (Hero){.hearts = START_HEARTS, .max_hearts = START_HEARTS};
            setup_enter_floor(world, floor);
        }
        free(world);
    }
}

TEST(on_jumbles_of_everything_with_one_hero_or_several) {
    for (uint64_t seed = 1; seed <= 25 * (uint64_t)seed_count(); seed++) {
        Random random = {seed};
        World *world = world_in_jumble(&random, seed % 3 == 0 ? (int)(seed / 3 % HEROES_MAX) : 0);
        play_restlessly(world, &random, 600);
        free(world);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_every_generated_floor),
        cmocka_unit_test(on_jumbles_of_everything_with_one_hero_or_several),
        cmocka_unit_test(a_copy_or_an_image_plays_on_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
