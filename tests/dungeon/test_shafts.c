// What shafts and their rooms promise.
#include "../support/cmocka_all.h"
#include "../support/floors.h"
#include "../support/level_terms.h"
#include "../support/worlds.h"

#include <string.h>

#include "dungeon/shaft.h"
#include "game/hero/position.h"
#include "underheel/dungeon/dungeon.h"
#include "underheel/game/run.h"
#include "underheel/physics/collision.h"
#include "underheel/prover/prover.h"

enum {
    SEEDS = 16,
    MAX_FILES = 1024,
    GROUND_ROW = ROOM_HEIGHT - 2,
    EDGE_COLUMNS = 2,
};

typedef void (*RoomCheck)(const BundledFile *file, Level *room);
typedef void (*ShaftCheck)(const Draft *draft);

static bool is_under(const BundledFile *file, const char *folder) {
    return strncmp(file->folder, folder, strlen(folder)) == 0;
}

static void check_rooms(const char *folder, RoomCheck check) {
    Level *room = level_create();
    int count = 0;
    for (int i = 0; i < bundled_file_count; i++) {
        const BundledFile *file = &bundled_files[i];
        for (int variant = 0; variant < TEMPLATE_VARIANTS && is_under(file, folder); variant++) {
            Problem problem;
            require(file, template_parse(room, file, VIEW_SIDE, variant, &problem),
                    problem.message);
            check(file, room);
            count++;
        }
    }
    assert_true(count > 0);
    free(room);
}

static bool has_doorway(const Grid *grid, int x, int ground_row) {
    return tile_is_safe(grid, (Point){x, ground_row - 1}) &&
           tile_is_floor(grid, (Point){x, ground_row - 2});
}

static void check_column(const BundledFile *file, const Grid *grid, int x) {
    const bool is_edge = x < EDGE_COLUMNS || x >= grid->width - EDGE_COLUMNS;
    const bool is_landing = is_under(file, "rooms/landings");
    const bool leads_down = is_under(file, "rooms/drops") || is_under(file, "rooms/galleries");
    const TileKind bottom = grid_tile(grid, (Point){x, grid->height - 1});
    REQUIRE(file, (leads_down && !is_edge) || is_under(file, "rooms/exits") || bottom == TILE_WALL);
    REQUIRE(file, !is_landing || grid_tile(grid, (Point){x, 0}) == TILE_FLOOR);
    for (int y = 0; y < grid->height; y++) {
        const bool is_trap = grid_is(grid, (Point){x, y}, TILE_IS_TRAP);
        REQUIRE(file, !is_trap || !(is_landing || is_edge));
    }
}

static void check_fit(const BundledFile *file, Level *room) {
    const Grid *grid = &room->grid;
    const bool is_gallery = is_under(file, "rooms/galleries");
    const bool is_closed = !tile_is_floor(grid, (Point){grid->width - 1, GROUND_ROW - 2});
    const bool is_crossed = is_under(file, "rooms/passages") || is_under(file, "rooms/drops") ||
                            is_under(file, "rooms/landings") || is_under(file, "rooms/shops") ||
                            is_under(file, "rooms/arenas") || is_under(file, "rooms/hoards");
    REQUIRE(file, grid->width == ROOM_WIDTH * (is_gallery ? 2 : 1));
    REQUIRE(file, grid->height == ROOM_HEIGHT * (is_under(file, "rooms/chasms") ? 2 : 1));
    REQUIRE(file, is_gallery || has_doorway(grid, 0, GROUND_ROW));
    REQUIRE(file, is_gallery || has_doorway(grid, 0, grid->height - 2));
    REQUIRE(file, !is_crossed || (!is_closed && has_doorway(grid, ROOM_WIDTH - 1, GROUND_ROW)));
    REQUIRE(file, !is_under(file, "rooms/landings") || tile_is_safe(grid, room->info.start_tile));
    for (int x = 0; x < grid->width; x++) {
        check_column(file, grid, x);
    }
}

TEST(rooms_fit_together) {
    check_rooms("rooms/", check_fit);
}

static bool is_within_reach(const Level *room, const Proof *proof, Point tile) {
    return proof->cell_reach[grid_index(&room->grid, tile)] == CELL_REACHED;
}

// The hero comes in by the doorway, and must get back there. A cage plate counts as pressed.
static void check_rewards(const BundledFile *file, Level *room) {
    const Point doorway = {0, GROUND_ROW - 1};
    for (int i = 0; i < room->things.count; i++) {
        if (room->things.all[i].kind == THING_CAGE_PLATE) {
            grid_put_tile(&room->grid, room->things.all[i].target, TILE_GATE_OPEN);
        }
    }
    room->info.start_tile = point_step(doorway, DIRECTION_RIGHT, 1);
    room->info.start_tile.y -= grid_is(&room->grid, room->info.start_tile, TILE_IS_SOLID);
    room->info.has_exit = true;
    room->info.has_fork = false;
    room->info.exit_tile = doorway;
    grid_put_tile(&room->grid, doorway, TILE_EXIT);
    Proof proof = prover_prove(room, PROVE_NO_SOFTLOCKS);
    REQUIRE(file, proof_is_flawless(&proof));
    for (int i = 0; i < room->things.count; i++) {
        const Thing *thing = &room->things.all[i];
        REQUIRE(file, thing->gear == GEAR_NONE || is_within_reach(room, &proof, thing->tile));
    }
    for (int i = 0; i < room->grid.width * room->grid.height; i++) {
        const Point tile = {i % room->grid.width, i / room->grid.width};
        REQUIRE(file,
                room->grid.cells[i].loot != LOOT_HEART || is_within_reach(room, &proof, tile));
    }
    proof_free(&proof);
}

TEST(gear_and_hearts_can_be_fetched_unhurt) {
    check_rooms("rooms/nooks", check_rewards);
    check_rooms("rooms/vaults", check_rewards);
    check_rooms("rooms/cages", check_rewards);
    check_rooms("rooms/shops", check_rewards);
    check_rooms("rooms/hoards", check_rewards);
    check_rooms("rooms/exits", check_rewards);
}

// Each shaft of each path, before any proof.
static void check_shafts_of_round(ShaftCheck check, int round) {
    Level *level = level_create();
    const FloorList floors = every_floor();
    for (int i = 0; i < floors.count * SEEDS; i++) {
        const int seed = round * floors.count * SEEDS + i;
        Draft draft = draft_create(level, (uint64_t)seed, floors.all[i / SEEDS], 0);
        if (draft.plan.role == ROLE_SHAFT && dungeon_lay_out(&draft)) {
            check(&draft);
        }
        draft_free(&draft);
    }
    free(level);
}

static void check_shafts(ShaftCheck check) {
    check_shafts_of_round(check, 0);
}

// Looks straight down from a hole in a storey's floor, and a little to each side where that ends.
static void assert_drop_is_safe(const Level *level, Point tile) {
    enum { DRIFT_TILES = 3 };
    const Grid *grid = &level->grid;
    do {
        tile.y++;
        for (int i = 0; i < level->spawn_count; i++) {
            const Spawn *spawn = &level->spawns[i];
            assert_true(!point_equals(spawn->tile, tile) || spawn_has(spawn, TRAIT_FLIES));
        }
        for (int x = tile.x - DRIFT_TILES; x <= tile.x + DRIFT_TILES; x++) {
            assert_int_not_equal(grid_tile(grid, (Point){x, tile.y}), TILE_SPIKES);
        }
    } while (!grid_is(grid, tile, BLOCKS_HERO));
}

static void check_fair(const Draft *draft) {
    const Level *level = draft->level;
    const Grid *grid = &level->grid;
    assert_start_is_clear(level);
    for (int i = 0; i < grid->width * grid->height; i++) {
        const Point tile = {i % grid->width, i / grid->width};
        if (shaft_is_bedrock(tile.y) && grid_tile(grid, tile) != TILE_WALL) {
            assert_drop_is_safe(level, tile);
        }
    }
}

TEST(shafts_start_clear_and_have_no_blind_drop) {
    check_shafts(check_fair);
}

static void check_feature(const Draft *draft) {
    const Level *level = draft->level;
    const FloorFeature feature = draft->plan.feature;
    const Spawn *carrier = level_key_carrier(level);
    assert_int_equal(count_things(level, THING_WARE), feature == FEATURE_SHOP ? 4 : 0);
    assert_int_equal(count_things(level, THING_ALTAR), feature == FEATURE_VAULT);
    assert_int_equal(count_things(level, THING_TROPHY), feature == FEATURE_ELITE ? 3 : 0);
    assert_int_equal(count_things(level, THING_CHOICE) % 3, 0);
    assert_true(count_loot(level, LOOT_HEART) >= (feature == FEATURE_EVENT ? 2 : 1));
    assert_int_equal(level->info.event, draft->plan.event);
    assert_true(has_zone_mechanic(level));
    assert_int_equal(carrier != NULL, feature == FEATURE_ELITE);
    if (carrier != NULL) {
        assert_false(spawn_has(carrier, TRAIT_SPINY | TRAIT_FLIES));
        assert_true(level->info.exit_tile.y - carrier->tile.y < ROOM_HEIGHT);
    }
}

TEST(each_has_its_feature_a_heart_and_its_zones_mechanic) {
    check_shafts(check_feature);
}

// A hero who runs by stays on the platform, and only a press of down leads out.
static void assert_is_under_hatch(const Grid *grid, Point tile) {
    assert_int_equal(grid_tile(grid, tile), TILE_EXIT);
    assert_int_equal(grid_tile(grid, point_step(tile, DIRECTION_UP, 1)), TILE_PLATFORM);
    assert_int_equal(grid_tile(grid, point_step(tile, DIRECTION_LEFT, 2)), TILE_WALL);
    assert_int_equal(grid_tile(grid, point_step(tile, DIRECTION_RIGHT, 2)), TILE_WALL);
}

static void check_exits(const Draft *draft) {
    const Level *level = draft->level;
    assert_int_equal(level->info.has_fork, draft->plan.has_fork);
    assert_int_equal(count_tiles(level, TILE_EXIT), draft->plan.has_fork ? 2 : 1);
    assert_is_under_hatch(&level->grid, level->info.exit_tile);
    if (level->info.has_fork) {
        assert_is_under_hatch(&level->grid, level->info.fork_tile);
        assert_int_equal(level->info.fork_tile.y, level->info.exit_tile.y);
    }
}

TEST(no_exit_is_entered_by_accident) {
    check_shafts(check_exits);
}

static void check_file(const Draft *draft) {
    int marchers = 0;
    for (int i = 0; i < draft->level->spawn_count; i++) {
        const Spawn *spawn = &draft->level->spawns[i];
        marchers += spawn->procession > 0;
        assert_true(spawn->procession == 0 ||
                    !check_fall(&draft->level->grid, spawn->tile, BLOCKS_MONSTER));
    }
    assert_true(marchers >= draft->plan.amounts.procession_length);
}

TEST(each_has_a_file_of_walkers) {
    check_shafts(check_file);
}

// The file's nearest member that is not above the hero, or NULL.
static const Monster *next_step(const World *world, int first, int last) {
    const Body *hero = hero_body(&world->heroes[0]);
    const Monster *nearest = NULL;
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *each = &world->monsters[i];
        if (each->id > first && each->id <= last + 1 && each->body.at.y > hero->at.y &&
            (nearest == NULL || point_walking_distance(each->body.at, hero->at) <
                                    point_walking_distance(nearest->body.at, hero->at))) {
            nearest = each;
        }
    }
    return nearest;
}

// Drops the hero on one of these spawns, and then only steers for the next, never jumping.
static int bounce_along(const Level *level, int first, int last, int start) {
    World *world = world_create();
    run_start(world, &(RunOptions){.seed = 1, .depth = 1}, level);
    Hero *hero = &world->heroes[0];
    hero_place(world, hero, point_step(level->spawns[start].tile, DIRECTION_UP, 2));
    for (int i = 0; i < world->monster_count; i++) {
        world->monsters[i].still_ticks = 0;
    }
    const Monster *next = next_step(world, first, last);
    do {
        const int gap = next == NULL ? 0 : next->body.at.x - hero_body(hero)->at.x;
        world_hold(world, abs(gap) < RUN_SPEED ? 0 : gap < 0 ? BUTTON_LEFT : BUTTON_RIGHT, 1);
        next = next_step(world, first, last);
    } while (!hero_body(hero)->on_ground && world->floor.tick < 10 * (int64_t)TICKS_PER_SECOND);
    const int strikes = world->run.strikes;
    free(world);
    return strikes;
}

static int offered[2];
static int taken[2];

static void bounce_along_each(const Draft *draft) {
    const Level *level = draft->level;
    for (int first = 0, last = 0; first < level->spawn_count; first = ++last) {
        const Spawn *head = &level->spawns[first];
        const bool flies = spawn_has(head, TRAIT_FLIES);
        while (last + 1 < level->spawn_count && level->spawns[last + 1].kind == head->kind &&
               level->spawns[last + 1].procession == head->procession) {
            last++;
        }
        if (last - first >= 2 && (flies || head->procession > 0) &&
            !spawn_has(head, TRAITS_WITH_MOODS)) {
            offered[flies] += last - first + 1;
            taken[flies] += bounce_along(level, first, last, flies ? first : last);
        }
    }
}

TEST(one_bounce_leads_to_the_next_along_files_and_down_bats) {
    check_shafts(bounce_along_each);
    assert_in_range(100 * taken[false] / offered[false], 85, 110);
    assert_in_range(100 * taken[true] / offered[true], 70, 110);
}

static bool was_used[MAX_FILES]; // By a file's place in the bundle.

static void note_rooms(const Draft *draft) {
    for (int i = 0; i < draft->used_count; i++) {
        was_used[draft->used[i] - bundled_files] = true;
    }
}

TEST(every_room_is_used) {
    assert_true(bundled_file_count <= MAX_FILES);
    enum { ROUNDS = 4 }; // Cages are rare in shafts.
    for (int round = 0; round < ROUNDS; round++) {
        check_shafts_of_round(note_rooms, round);
    }
    for (int i = 0; i < bundled_file_count; i++) {
        REQUIRE(&bundled_files[i], was_used[i] || !is_under(&bundled_files[i], "rooms/"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rooms_fit_together),
        cmocka_unit_test(gear_and_hearts_can_be_fetched_unhurt),
        cmocka_unit_test(shafts_start_clear_and_have_no_blind_drop),
        cmocka_unit_test(each_has_its_feature_a_heart_and_its_zones_mechanic),
        cmocka_unit_test(no_exit_is_entered_by_accident),
        cmocka_unit_test(each_has_a_file_of_walkers),
        cmocka_unit_test(one_bounce_leads_to_the_next_along_files_and_down_bats),
        cmocka_unit_test(every_room_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
