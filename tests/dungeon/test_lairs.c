// Every variant of every arena in levels/lairs keeps the terms in docs/rooms.md.
#include "../support/cmocka_all.h"
#include "../support/floors.h"
#include "../support/level_terms.h"

#include "dungeon/lair.h"
#include "underheel/dungeon/dungeon.h"
#include "underheel/game/monsters/monster.h"
#include "underheel/level/flood.h"
#include "underheel/physics/collision.h"
#include "underheel/physics/top_down.h"
#include "underheel/prover/prover.h"

enum {
    BOSSES = 8,
    SCREEN_WIDTH_TILES = 39,
    SCREEN_HEIGHT_TILES = 19,
};

typedef void (*LairCheck)(const Draft *draft, const BundledFile *file);

static void check_variants(Draft *draft, const BundledFile *file, LairCheck check) {
    for (int i = 0; i < TEMPLATE_VARIANTS * 4; i++) {
        const LairLayout layout = {.file = file,
                                   .variant = i / 4,
                                   .mirrored = i % 2 == 1,
                                   .upside_down = i / 2 % 2 == 1,
                                   .boss_place = i % LAIR_BOSS_PLACES};
        Problem problem;
        require(file,
                template_parse(draft->template, file, draft->plan.view, layout.variant, &problem),
                problem.message);
        lair_build(draft, &layout);
        check(draft, file);
    }
}

static void check_every_lair(LairCheck check) {
    Level *level = level_create();
    const FloorList floors = every_floor();
    uint64_t bosses = 0;
    for (int i = 0; i < floors.count; i++) {
        Draft draft = draft_create(level, 1, floors.all[i], 0);
        if (draft.plan.role == ROLE_LAIR) {
            const BundledFolder arenas = lair_arenas(&draft.plan);
            assert_true(arenas.count >= 2);
            for (int each = 0; each < arenas.count; each++) {
                check_variants(&draft, &arenas.files[each], check);
            }
            bosses |= (uint64_t)1 << draft.plan.boss;
        }
        draft_free(&draft);
    }
    assert_int_equal(__builtin_popcountll(bosses), BOSSES);
    free(level);
}

static void check_proved(const Draft *draft, const BundledFile *file) {
    Proof proof = prover_prove(draft->level, PROVE_NO_SOFTLOCKS_WITH_GEAR);
    REQUIRE(file, proof_is_flawless(&proof));
    proof_free(&proof);
}

TEST(every_variant_is_proved) {
    check_every_lair(check_proved);
}

// An echo stands at the start once the boss has fallen, so there must be a way back to it.
static void check_way_back(const Draft *draft, const BundledFile *file) {
    Level *level = draft->level;
    LevelInfo *info = &level->info;
    grid_put_tile(&level->grid, info->exit_tile, TILE_FLOOR);
    grid_put_tile(&level->grid, info->has_fork ? info->fork_tile : info->exit_tile, TILE_FLOOR);
    grid_put_tile(&level->grid, info->start_tile, TILE_EXIT);
    info->has_fork = false;
    info->exit_tile = info->start_tile;
    info->start_tile = level_key_carrier(level)->tile;
    level->spawn_count = 0;
    Proof proof = prover_prove(level, PROVE_ROUTE);
    REQUIRE(file, proof.verdict == VERDICT_FINISHABLE);
    proof_free(&proof);
}

TEST(there_is_a_way_back_from_the_boss_to_the_start) {
    check_every_lair(check_way_back);
}

static void check_contents(const Draft *draft, const BundledFile *file) {
    const Level *level = draft->level;
    FloorId next = draft->plan.id;
    REQUIRE(file, count_things(level, THING_TROPHY) == (floor_advance(&next, 0) ? 3 : 0));
    REQUIRE(file, count_loot(level, LOOT_HEART) == 0);
    REQUIRE(file, count_tiles(level, TILE_EXIT) == (draft->plan.has_fork ? 2 : 1));
    REQUIRE(file, level->info.has_fork == draft->plan.has_fork);
    REQUIRE(file, level->info.torch_seconds > 0);
    REQUIRE(file, has_zone_mechanic(level));
    REQUIRE(file, level->grid.width <= SCREEN_WIDTH_TILES);
    REQUIRE(file, level->grid.height <= SCREEN_HEIGHT_TILES);
    REQUIRE(file, level_key_carrier(level)->kind == draft->plan.boss);
}

TEST(each_has_its_boss_its_rewards_and_its_zones_mechanic) {
    check_every_lair(check_contents);
}

static void check_start(const Draft *draft, const BundledFile *file) {
    const Level *level = draft->level;
    const Point start = level->info.start_tile;
    REQUIRE(file, tile_is_safe(&level->grid, start));
    for (int i = 0; i < level->spawn_count; i++) {
        const Spawn *spawn = &level->spawns[i];
        const Body body = monster_body(&level->grid, spawn->kind, spawn->tile);
        REQUIRE(file, point_distance(spawn->tile, start) > CLEAR_START_TILES);
        REQUIRE(file, !box_touches(&level->grid, &body, OBSTACLES));
    }
    const int boss_across = abs(level_key_carrier(level)->tile.x - start.x);
    REQUIRE(file, level->grid.view == VIEW_TOP || boss_across <= WAKE_TILES_ACROSS);
}

TEST(the_fight_starts_at_once_and_at_a_distance) {
    check_every_lair(check_start);
}

// A key that fell on an exit would take the hero past the trophies, and a train that met a dead end
// would turn back through the hero on its tail.
static void check_range(const Draft *draft, const BundledFile *file) {
    const Grid *grid = &draft->level->grid;
    const Spawn *boss = level_key_carrier(draft->level);
    if (grid->view == VIEW_SIDE) {
        return;
    }
    Flood range = flood_fill((FloodRule){.grid = grid,
                                         .start_tile = boss->tile,
                                         .max_steps = FLOOD_NO_LIMIT,
                                         .passes = tile_is_floor});
    for (int i = 0; i < grid->width * grid->height; i++) {
        const Point tile = {i % grid->width, i / grid->width};
        Direction exits[DIRECTION_COUNT];
        if (flood_steps(&range, tile) != FLOOD_UNREACHED) {
            const bool is_dead_end = top_down_exits(grid, tile, DIRECTION_LEFT, false, exits) < 2;
            REQUIRE(file, grid_tile(grid, tile) != TILE_EXIT);
            REQUIRE(file, !is_dead_end || !spawn_has(boss, TRAIT_TRAIN));
        }
    }
    flood_free(&range);
}

TEST(a_boss_keeps_off_the_exits_and_a_train_meets_no_dead_end) {
    check_every_lair(check_range);
}

TEST(the_seed_varies_the_arena) {
    enum { SEEDS = 12 };
    Level *level = level_create();
    uint64_t digests[SEEDS];
    int repeats = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        dungeon_generate(level, (uint64_t)seed, (FloorId){.depth = 8});
        digests[seed] = level->grid.digest;
        for (int i = 0; i < seed; i++) {
            repeats += digests[i] == digests[seed];
        }
    }
    assert_true(repeats < SEEDS);
    free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_a_way_back_from_the_boss_to_the_start),
        cmocka_unit_test(each_has_its_boss_its_rewards_and_its_zones_mechanic),
        cmocka_unit_test(the_fight_starts_at_once_and_at_a_distance),
        cmocka_unit_test(a_boss_keeps_off_the_exits_and_a_train_meets_no_dead_end),
        cmocka_unit_test(every_variant_is_proved),
        cmocka_unit_test(the_seed_varies_the_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
