// The generators before any proof, over many seeds: what they promise by construction.
#include <string.h>

#include "../support/cmocka_all.h"
#include "dungeon/shaft.h"
#include "underheel/dungeon/dungeon.h"
#include "underheel/level/flood.h"
#include "underheel/physics/collision.h"
#include "underheel/physics/top_down.h"

enum {
    MAZE_SEEDS = 1000,
    MAZE_DEPTHS = FLOOR_COUNT / 2,
    SHAFT_SEEDS = 120,
    MAX_FILES = 1024,
};

static int uses[MAX_FILES]; // By a file's place in the bundle.

static bool lay_out(Level *level, uint64_t seed, int depth) {
    Draft draft = draft_create(level, seed, (FloorId){.depth = depth}, 0);
    const bool complete = dungeon_lay_out(&draft);
    assert_true(bundled_file_count <= MAX_FILES);
    for (int i = 0; i < draft.used_count; i++) {
        uses[draft.used[i] - bundled_files]++;
    }
    draft_free(&draft);
    return complete;
}

static bool is_near_start(const Level *level, Point tile) {
    return point_distance(tile, level->info.start_tile) <= CLEAR_START_TILES;
}

static void assert_start_is_clear(const Level *level) {
    const Grid *grid = &level->grid;
    assert_true(tile_is_safe(grid, level->info.start_tile));
    for (int y = -CLEAR_START_TILES; y <= CLEAR_START_TILES; y++) {
        for (int x = -CLEAR_START_TILES; x <= CLEAR_START_TILES; x++) {
            const Point tile = point_add(level->info.start_tile, (Point){x, y});
            const Cell cell = grid_cell(grid, tile);
            assert_true(cell.loot == LOOT_NONE && cell.tile != TILE_SPRING &&
                        !grid_is(grid, tile, TILE_IS_TRAP | TILE_IS_HOLE | TILE_IS_FLEETING));
        }
    }
    for (int i = 0; i < level->spawn_count; i++) {
        assert_false(is_near_start(level, level->spawns[i].tile));
    }
    for (int i = 0; i < level->things.count; i++) {
        assert_false(is_near_start(level, level->things.all[i].tile));
    }
}

static bool is_not_wall(const Grid *grid, Point tile) {
    return grid_tile(grid, tile) != TILE_WALL;
}

static Flood walks_from_start(const Level *level, bool (*passes)(const Grid *grid, Point tile)) {
    return flood_fill((FloodRule){.grid = &level->grid,
                                  .start_tile = level->info.start_tile,
                                  .max_steps = FLOOD_NO_LIMIT,
                                  .passes = passes});
}

static void assert_is_one_piece(const Level *level) {
    const Grid *grid = &level->grid;
    Flood walk = walks_from_start(level, is_not_wall);
    int stranded = 0;
    for (int i = 0; i < grid->width * grid->height; i++) {
        stranded +=
            grid->cells[i].tile != TILE_WALL &&
            flood_steps(&walk, (Point){i % grid->width, i / grid->width}) == FLOOD_UNREACHED;
    }
    flood_free(&walk);
    assert_int_equal(stranded, 0);
}

static bool is_walkable(const Grid *grid, Point tile) {
    return !grid_is(grid, tile, TILE_IS_SOLID | TILE_IS_HOLE);
}

// The key and the stairs need no door, hop or trap. Only a vault's resident waits behind a door.
static void assert_monsters_are_loose(const Level *level, int depth) {
    const Grid *grid = &level->grid;
    Flood safely = walks_from_start(level, tile_is_safe);
    Flood through_doors = walks_from_start(level, is_walkable);
    int loose = 0;
    for (int i = 0; i < level->spawn_count; i++) {
        loose += flood_steps(&safely, level->spawns[i].tile) > 0;
        assert_true(flood_steps(&through_doors, level->spawns[i].tile) > 0);
    }
    assert_true(loose >= floor_plan((FloorId){.depth = depth})->monsters);
    assert_true(flood_steps(&safely, level_key_carrier(level)->tile) > 0);
    assert_true(flood_steps(&safely, level->info.exit_tile) >= grid->width / 2);
    flood_free(&safely);
    flood_free(&through_doors);
}

typedef struct {
    int all;
    int with_one_exit;
} Steps;

// In the long run a monster takes every step that it can equally often.
static void count_steps(const Level *level, Steps *steps) {
    const Grid *grid = &level->grid;
    Flood walk = walks_from_start(level, tile_is_floor);
    for (int i = 0; i < grid->width * grid->height; i++) {
        if (flood_steps(&walk, (Point){i % grid->width, i / grid->width}) != FLOOD_UNREACHED) {
            Direction exits[DIRECTION_COUNT];
            const Point tile = {i % grid->width, i / grid->width};
            const int ways_in = top_down_exits(grid, tile, DIRECTION_LEFT, false, exits);
            steps->all += ways_in;
            steps->with_one_exit += ways_in <= 2 ? ways_in : 0;
        }
    }
    flood_free(&walk);
}

static void assert_is_stocked(const Level *level, FloorId floor) {
    int counts[THING_KIND_COUNT] = {0};
    int gear_counts[GEAR_KIND_COUNT] = {0};
    for (int i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.all[i];
        counts[thing->kind]++;
        assert_true(thing->gear == GEAR_NONE || gear_counts[thing->gear]++ == 0);
        assert_true(thing->kind == THING_WARE ? thing->price >= gear_types[thing->gear].price
                                              : thing->price == 0);
    }
    const int shops = floor_plan(floor)->role == ROLE_MARKET;
    assert_int_equal(counts[THING_KEEPER], shops);
    assert_int_equal(counts[THING_WARE], 4 * shops);
    assert_int_equal(gear_counts[GEAR_HEART], shops);
    assert_int_equal(counts[THING_ALTAR], floor_plan(floor)->has_altar);
}

TEST(mazes_are_connected_fair_and_readable) {
    Level *level = level_create();
    Steps steps[MAZE_DEPTHS] = {0};
    int thrown_away = 0;
    for (int seed = 0; seed < MAZE_SEEDS; seed++) {
        const int depth = 1 + 2 * (seed % MAZE_DEPTHS);
        if (!lay_out(level, (uint64_t)seed, depth)) {
            thrown_away++;
            continue;
        }
        assert_is_one_piece(level);
        assert_start_is_clear(level);
        assert_monsters_are_loose(level, depth);
        assert_is_stocked(level, (FloorId){.depth = depth});
        count_steps(level, &steps[seed % MAZE_DEPTHS]);
    }
    assert_in_range(thrown_away, 0, MAZE_SEEDS / 20);
    for (int i = 0; i < MAZE_DEPTHS; i++) {
        assert_in_range(100 * steps[i].with_one_exit / steps[i].all, 70, 90);
    }
    free(level);
}

// Looks straight down from a hole in a storey's floor, and a little to each side where that ends.
static void assert_drop_is_safe(const Level *level, Point tile) {
    enum { DRIFT_TILES = 3 };
    const Grid *grid = &level->grid;
    do {
        tile.y++;
        for (int i = 0; i < level->spawn_count; i++) {
            assert_false(point_equals(level->spawns[i].tile, tile));
        }
        for (int x = tile.x - DRIFT_TILES; x <= tile.x + DRIFT_TILES; x++) {
            assert_int_not_equal(grid_tile(grid, (Point){x, tile.y}), TILE_SPIKES);
        }
    } while (!grid_is(grid, tile, BLOCKS_HERO));
    assert_false(shaft_is_bedrock(tile.y - 1));
}

TEST(shafts_start_clear_and_have_no_blind_drop) {
    Level *level = level_create();
    for (int seed = 0; seed < SHAFT_SEEDS; seed++) {
        assert_true(lay_out(level, (uint64_t)seed,
                            zone_first_depth((ZoneKind)(seed % ZONE_KIND_COUNT)) + 1));
        assert_start_is_clear(level);
        for (Point tile = {0, 0}; tile.y < level->grid.height; tile.y += ROOM_HEIGHT) {
            for (tile.x = 0; tile.x < level->grid.width; tile.x++) {
                if (is_not_wall(&level->grid, tile)) {
                    assert_drop_is_safe(level, tile);
                }
            }
        }
    }
    free(level);
}

TEST(those_floors_used_every_template) {
    for (int i = 0; i < bundled_file_count; i++) {
        const BundledFile *file = &bundled_files[i];
        if (uses[i] == 0 && (strstr(file->folder, "rooms") || strstr(file->folder, "vaults"))) {
            fail_msg("%s/%s is never used", file->folder, file->name);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mazes_are_connected_fair_and_readable),
        cmocka_unit_test(shafts_start_clear_and_have_no_blind_drop),
        cmocka_unit_test(those_floors_used_every_template),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
