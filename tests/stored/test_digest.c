// The rules cannot change unless their number does. The golden recording shows one run. This plays
// many staged ones, which reach the rules that a run seldom meets, and compares a digest of them.
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/base/hash.h"
#include "underheel/game/setup.h"
#include "underheel/io/file.h"
#include "underheel/store/store.h"

enum {
    DUNGEON_SEEDS = 4,
    JUMBLES = 150,
    PLAY_TICKS = 1600,
    TICKS_PER_MOVE = 50,
};

// Next to something of interest, which random steps would seldom find.
static void move_hero(World *world, Random *random) {
    Point tile = world->floor.info.exit_tile;
    const int choice = random_below(random, 20);
    if (choice < 7 && world->things.count > 0) {
        tile = world->things.all[random_below(random, world->things.count)].tile;
    } else if (choice < 14 && world->monster_count > 0) {
        tile = body_tile(&world->monsters[random_below(random, world->monster_count)].body);
        tile.x += random_between(random, -3, 3);
        tile.y += random_between(random, -2, 0);
    } else if (choice < 19) {
        for (int tries = 0; tries < 2000 && grid_cell(&world->grid, tile).loot != LOOT_CHEST;
             tries++) {
            tile.x = random_below(random, world->grid.width);
            tile.y = random_below(random, world->grid.height);
        }
    }
    Problem refused;
    setup_move_hero(world, world->heroes, tile, &refused);
}

static void stage(World *world, Random *random) {
    Hero *hero = world->heroes;
    hero->max_hearts = int_max(hero->max_hearts, 5);
    hero->hearts = hero->max_hearts - random_below(random, 2);
    hero->recharge_ticks = 0;
    hero->chain = random_below(random, CHAIN_CYCLE_LINKS);
    hero->chain_ticks = TICKS_PER_MOVE;
    memset(hero->spent_relics, 0, sizeof hero->spent_relics);
    // A wound, so that bosses reach their later phases.
    Monster *monster = &world->monsters[random_below(random, int_max(world->monster_count, 1))];
    if (world->monster_count > 0 && monster->hits > 1) {
        monster->hits--;
        monster_derive(monster);
    }
    move_hero(world, random);
}

static uint64_t play(World *world, Random *random, uint64_t digest) {
    give_any_gear(world, world->heroes, random);
    world->run.coins = random_toss(random) ? 0 : 500;
    world->floor.torch_ticks = int_min(world->floor.torch_ticks, random_toss(random) ? 100 : 3000);
    Command command = 0;
    for (int tick = 0; tick < PLAY_TICKS && world->run.status == STATUS_PLAYING; tick++) {
        if (tick % TICKS_PER_MOVE == TICKS_PER_MOVE - 1) {
            digest = hash_add(digest, world_hash(world));
            stage(world, random);
        }
        command = restless_command(random, command);
        world_hold(world, command, 1);
    }
    digest = hash_add(digest, world_hash(world));
    free(world);
    return digest;
}

static void write_digests(Buffer *text) {
    FloorId floor = {.depth = 1};
    do {
        uint64_t digest = 0;
        for (uint64_t seed = 1; seed <= DUNGEON_SEEDS; seed++) {
            Random random = {seed * FLOOR_COUNT + (uint64_t)floor.depth};
            FloorId variants[FLOOR_MAX_VARIANTS];
            const int count = floor_variants(floor, variants);
            World *world = world_on_level("@", seed);
            setup_enter_floor(world, variants[seed % (uint64_t)count]);
            digest = play(world, &random, digest);
        }
        buffer_format(text, "floor %d.%d %016" PRIx64 "\n", floor.depth, floor.stage, digest);
    } while (floor_advance(&floor, 0));
    uint64_t digest = 0;
    for (uint64_t seed = 1; seed <= JUMBLES; seed++) {
        Random random = {seed};
        World *world = world_in_jumble(&random, 0);
        digest = play(world, &random, digest);
    }
    buffer_format(text, "jumbles %016" PRIx64 "\n", digest);
}

TEST(staged_play_has_the_stored_digest) {
    const Path path = path_of("%s/stored/digest-%d.txt", getenv("TESTS"), RULES_NUMBER);
    Buffer found = {0};
    Buffer stored = {0};
    Problem problem;
    write_digests(&found);
    if (access(path.text, F_OK) != 0) {
        assert_true(file_replace(path.text, buffer_text(&found), &problem));
        fail_msg("These rules had no digest. Commit %s in place of the old one.", path.text);
    }
    assert_true(file_read(path.text, 1 << 16, &stored, &problem));
    if (strcmp(found.bytes, stored.bytes) != 0) {
        fail_msg("Play has changed. If that is meant, raise RULES_NUMBER. It gave:\n%s",
                 found.bytes);
    }
    buffer_free(&found);
    buffer_free(&stored);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(staged_play_has_the_stored_digest)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
