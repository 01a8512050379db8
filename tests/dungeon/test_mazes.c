// Mazes before any proof, over many seeds: what they promise by construction.
#include "../support/cmocka_all.h"
#include "../support/floors.h"
#include "dungeon/maze.h"
#include "underheel/physics/collision.h"
#include "underheel/physics/top_down.h"

enum {
    SEEDS = 40,
    REFUGE_STEPS = 5,
};

// What is promised of most floors, or of most of a floor.
typedef struct {
    int tries;
    int floors;
    int with_heart;
    int with_mechanic;
    int steps;
    int steps_with_one_exit;
    int tiles;
    int tiles_near_refuge;
} RunCount;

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

// The key and the exits need no door, hop or trap. Only a vault's resident waits behind a door.
static void assert_goals_are_open(const Level *level, const FloorPlan *plan) {
    Flood dry = walks_from_start(level, maze_is_dry);
    Flood through_doors = walks_from_start(level, is_walkable);
    int carriers = 0;
    for (int i = 0; i < level->spawn_count; i++) {
        const Spawn *spawn = &level->spawns[i];
        assert_true(flood_steps(&through_doors, spawn->tile) > 0);
        assert_true(!spawn->carries_key || flood_steps(&dry, spawn->tile) > 0);
        carriers += spawn->carries_key;
    }
    assert_int_equal(carriers, 1 + floor_event_types[plan->event].extra_keys);
    const int exit_steps = flood_steps(&dry, level->info.exit_tile);
    assert_true(exit_steps >= level->grid.width / 2);
    assert_int_equal(level->info.has_fork, plan->has_fork);
    if (plan->has_fork) {
        assert_int_equal(flood_steps(&dry, level->info.fork_tile), exit_steps);
        assert_true(level->info.exit_tile.x < level->info.fork_tile.x);
    }
    flood_free(&dry);
    flood_free(&through_doors);
}

static void assert_is_stocked(const Level *level, const FloorPlan *plan) {
    int counts[THING_KIND_COUNT] = {0};
    int gear_counts[GEAR_KIND_COUNT] = {0};
    for (int i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.all[i];
        counts[thing->kind]++;
        assert_true(thing->gear == GEAR_NONE || gear_counts[thing->gear]++ == 0);
        assert_int_equal(gear_types[thing->gear].upgrades, GEAR_NONE);
        assert_true(thing->kind == THING_WARE ? thing->price >= gear_types[thing->gear].price
                                              : thing->price == 0);
    }
    const int shops = plan->feature == FEATURE_SHOP;
    assert_int_equal(counts[THING_KEEPER], shops);
    assert_int_equal(counts[THING_WARE], 4 * shops);
    assert_int_equal(gear_counts[GEAR_HEART], shops);
    assert_int_equal(counts[THING_ALTAR], plan->feature == FEATURE_VAULT);
    assert_int_equal(counts[THING_CHOICE], plan->feature == FEATURE_CAGE ? 3 : 0);
    assert_int_equal(counts[THING_TROPHY], plan->feature == FEATURE_ELITE ? 3 : 0);
}

static void assert_lava_spares_exits(const Level *level) {
    const int top_row = level->grid.height - level->grid.height * LAVA_HEIGHT_PERCENT / 100;
    assert_true(level->info.start_tile.y >= top_row);
    assert_true(level->info.exit_tile.y < top_row && level->info.fork_tile.y < top_row);
}

static bool has_mechanic(const Level *level) {
    static const Cell signs[ZONE_KIND_COUNT] = {
        [ZONE_CELLARS] = {.loot = LOOT_CASK},  [ZONE_CRYPT] = {.loot = LOOT_BRAZIER},
        [ZONE_CISTERN] = {.tile = TILE_WATER}, [ZONE_GROTTO] = {.tile = TILE_CRUMBLING},
        [ZONE_FOUNDRY] = {.tile = TILE_VENT},  [ZONE_CLOCKWORKS] = {.tile = TILE_DOOR_OPEN},
    };
    const Cell sign = signs[level->info.zone];
    int count = 0;
    for (int i = 0; i < level->grid.width * level->grid.height; i++) {
        count += level->grid.cells[i].tile == sign.tile && level->grid.cells[i].loot == sign.loot;
    }
    return count >= 2;
}

static bool is_near_refuge(const Grid *grid, Point tile) {
    Flood near = flood_fill((FloodRule){
        .grid = grid, .start_tile = tile, .max_steps = REFUGE_STEPS, .passes = is_not_wall});
    bool is_near = false;
    for (int i = 0; i < near.count && !is_near; i++) {
        is_near = maze_count_openings(grid, near.tiles[i]) > 2;
    }
    flood_free(&near);
    return is_near;
}

// In the long run a monster takes every step that it can equally often.
static void add_to_tally(const Level *level, RunCount *tally) {
    const Grid *grid = &level->grid;
    Flood walk = walks_from_start(level, tile_is_floor);
    bool has_heart = false;
    for (int i = 0; i < walk.count; i++) {
        Direction exits[DIRECTION_COUNT];
        const int ways_in = top_down_exits(grid, walk.tiles[i], DIRECTION_LEFT, false, exits);
        tally->steps += ways_in;
        tally->steps_with_one_exit += ways_in <= 2 ? ways_in : 0;
        tally->tiles_near_refuge += is_near_refuge(grid, walk.tiles[i]);
        has_heart |= grid_cell(grid, walk.tiles[i]).loot == LOOT_HEART;
    }
    tally->floors++;
    tally->tiles += walk.count;
    tally->with_heart += has_heart;
    tally->with_mechanic += has_mechanic(level);
    flood_free(&walk);
}

static void check_maze(const Level *level, const FloorPlan *plan) {
    assert_is_one_piece(level);
    assert_start_is_clear(level);
    assert_goals_are_open(level, plan);
    assert_is_stocked(level, plan);
    assert_int_equal(level->info.event, plan->event);
    if (floor_event_types[plan->event].has_lava) {
        assert_lava_spares_exits(level);
    }
}

static void check_tally(const RunCount *tally) {
    assert_in_range(100 * tally->floors / tally->tries, 75, 100);
    assert_in_range(100 * tally->with_heart / tally->floors, 90, 100);
    assert_in_range(100 * tally->with_mechanic / tally->floors, 90, 100);
    assert_in_range(100 * tally->steps_with_one_exit / tally->steps, 70, 90);
    assert_in_range(100 * tally->tiles_near_refuge / tally->tiles, 95, 100);
}

TEST(mazes_are_connected_fair_readable_and_as_planned) {
    Level *level = level_create();
    const FloorList floors = every_floor();
    RunCount tallies[ZONE_KIND_COUNT] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        for (int i = 0; i < floors.count; i++) {
            const FloorPlan plan = floor_plan(seed, floors.all[i]);
            tallies[plan.zone].tries += plan.role == ROLE_MAZE;
            if (plan.role == ROLE_MAZE && lay_out(level, seed, plan.id)) {
                check_maze(level, &plan);
                add_to_tally(level, &tallies[plan.zone]);
            }
        }
    }
    for (ZoneKind zone = 0; zone < ZONE_KIND_COUNT; zone++) {
        check_tally(&tallies[zone]);
    }
    assert_templates_were_used("vaults");
    free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mazes_are_connected_fair_readable_and_as_planned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
