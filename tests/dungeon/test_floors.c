// What holds for every generated floor, whatever its view.
#include "../support/cmocka_all.h"
#include "../support/same_level.h"
#include "underheel/dungeon/dungeon.h"
#include "underheel/game/monsters/monster.h"
#include "underheel/prover/prover.h"

enum { SEEDS = 3 };

typedef void (*FloorCheck)(const Level *level, uint64_t seed, FloorId floor);

static void check_every_floor(uint64_t first_seed, uint64_t last_seed, FloorCheck check) {
    Level *level = level_create();
    for (uint64_t seed = first_seed; seed <= last_seed; seed++) {
        FloorId floor = {.depth = 1};
        do {
            dungeon_generate(level, seed, floor);
            check(level, seed, floor);
        } while (floor_advance(&floor, 0));
    }
    free(level);
}

static void check_proved(const Level *level, uint64_t seed, FloorId floor) {
    (void)seed;
    Proof proof = prover_prove(level, PROVE_NO_SOFTLOCKS_WITH_GEAR);
    assert_true(proof_is_flawless(&proof));
    const bool is_side_view =
        floor_plan(floor)->role == ROLE_SHAFT || floor.depth == 8 || floor.stage > 0;
    assert_int_equal(level->grid.view, is_side_view ? VIEW_SIDE : VIEW_TOP);
    assert_int_equal(level->info.zone, floor_plan(floor)->zone);
    proof_free(&proof);
}

TEST(the_spare_seed_and_the_lairs_are_proved) {
    check_every_floor(DUNGEON_SPARE_SEED, DUNGEON_SPARE_SEED, check_proved);
}

static void check_repeats(const Level *level, uint64_t seed, FloorId floor) {
    Level *other = level_create();
    dungeon_generate(other, seed + 1, floor);
    assert_true(floor_plan(floor)->role == ROLE_LAIR || other->grid.digest != level->grid.digest);
    dungeon_generate(other, seed, floor);
    assert_true(same_level(level, other));
    free(other);
}

TEST(a_floor_depends_on_its_seed_and_depth_alone) {
    check_every_floor(7, 7, check_repeats);
}

static void check_monsters(const Level *level, uint64_t seed, FloorId floor) {
    (void)seed;
    const Spawn *carrier = level_key_carrier(level);
    if (floor_plan(floor)->role == ROLE_LAIR) {
        assert_int_equal(carrier->kind, zone_types[floor_plan(floor)->zone].boss);
        const int across = abs(carrier->tile.x - level->info.start_tile.x);
        assert_true(level->grid.view == VIEW_TOP || across <= WAKE_TILES_ACROSS);
        assert_int_equal(level->info.torch_seconds, 0);
        assert_true(level->info.lit || level->grid.view == VIEW_SIDE);
        return;
    }
    bool present[MONSTER_KIND_COUNT] = {false};
    for (int i = 0; i < level->spawn_count; i++) {
        present[level->spawns[i].kind] = true;
        assert_in_range(monster_types[level->spawns[i].kind].first_depth, 1, floor.depth);
    }
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        assert_true(present[kind] || monster_types[kind].first_depth != floor.depth);
    }
    assert_true(level->spawn_count >= floor_plan(floor)->monsters);
    assert_int_equal(carrier != NULL, level->grid.view == VIEW_TOP);
}

TEST(monsters_come_in_at_their_depth_and_a_boss_holds_each_lair) {
    check_every_floor(11, 10 + SEEDS, check_monsters);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_spare_seed_and_the_lairs_are_proved),
        cmocka_unit_test(a_floor_depends_on_its_seed_and_depth_alone),
        cmocka_unit_test(monsters_come_in_at_their_depth_and_a_boss_holds_each_lair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
