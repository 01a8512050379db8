// How a maze's monsters behave once play starts.
#include "../support/cmocka_all.h"
#include "../support/floors.h"
#include "../support/worlds.h"
#include "underheel/game/run.h"
#include "underheel/level/flood.h"
#include "underheel/physics/collision.h"

enum {
    SEEDS = 5,
    OPENING_SEEDS = 40,
    OPENING_STEPS = 16,
    MARCH_TICKS = 10 * TICKS_PER_SECOND,
    LONGEST_RUN_STEPS = 200,
};

static World *start_on(uint64_t seed, FloorId floor) {
    World *world = world_create();
    run_start(world, &(RunOptions){.seed = seed, .depth = floor.depth, .path = floor.path}, NULL);
    return world;
}

static Flood walks_to(const Grid *grid, Point tile) {
    return flood_fill((FloodRule){
        .grid = grid, .start_tile = tile, .max_steps = FLOOD_NO_LIMIT, .passes = tile_is_walkable});
}

// Walls the hero in, so that the monsters go their own way.
static void set_hero_aside(World *world) {
    Body *body = &world->heroes[0].runner.body;
    body->at = body->was = tile_centre((Point){0, 0});
    grid_put_tile(&world->grid, (Point){0, 0}, TILE_FLOOR);
}

// Takes away what may rightly split a file, or hold up one member.
static void clear_the_way(World *world) {
    world->floor.info.zone = DEFAULT_ZONE;
    world->floor.info.event = FLOOR_EVENT_NONE;
    world->things.count = 0;
    for (int i = 0; i < world->monster_count; i++) {
        world->monsters[i].traits = 0;
        world->monsters[i].mood = MOOD_ROAMING;
    }
    for (Point tile = {0, 0}; tile.y < world->grid.height; tile.y++) {
        for (tile.x = 0; tile.x < world->grid.width; tile.x++) {
            if (tile_is_floor(&world->grid, tile)) {
                grid_put_tile(&world->grid, tile, TILE_FLOOR);
            }
        }
    }
}

static bool is_beside_its_file(const World *world, const Level *level, int index) {
    for (int i = 0; i < level->spawn_count; i++) {
        const int units =
            point_walking_distance(world->monsters[i].body.at, world->monsters[index].body.at);
        if (i != index && level->spawns[i].procession == level->spawns[index].procession &&
            units <= TILE_UNITS) {
            return true;
        }
    }
    return false;
}

TEST(processions_hold_together) {
    Level *level = level_create();
    const FloorList floors = every_floor();
    for (uint64_t seed = 2; seed < 2 + SEEDS; seed++) {
        for (int i = 0; i < floors.count; i++) {
            if (floor_plan(seed, floors.all[i]).role != ROLE_MAZE) {
                continue;
            }
            dungeon_generate(level, seed, floors.all[i]);
            World *world = start_on(seed, floors.all[i]);
            set_hero_aside(world);
            clear_the_way(world);
            world_hold(world, 0, MARCH_TICKS);
            assert_int_equal(world->monster_count, level->spawn_count);
            int members = 0;
            for (int each = 0; each < level->spawn_count; each++) {
                const bool is_member = level->spawns[each].procession > 0;
                assert_true(!is_member || is_beside_its_file(world, level, each));
                members += is_member;
            }
            assert_true(members > floor_plan(seed, floors.all[i]).amounts.procession_length);
            free(world);
        }
    }
    free(level);
}

static bool is_met_head_on(const World *world, Point tile, Direction way) {
    for (int i = 0; i < world->monster_count; i++) {
        const Body *body = &world->monsters[i].body;
        const bool is_touching = point_equals(body_tile(body), tile) ||
                                 point_equals(body_tile(body), point_step(tile, way, 1));
        if (is_touching && body->facing == direction_opposite(way)) {
            return true;
        }
    }
    return false;
}

static Point carrier_tile(const World *world) {
    const Monster *monster = world->monsters;
    while (!monster->carries_key) {
        monster++;
    }
    return body_tile(&monster->body);
}

// A runner who passes through monsters takes the shortest way to the key, and then to the exit.
static bool runner_meets_one_head_on(World *world) {
    Point tile = world->floor.info.start_tile;
    bool has_key = false;
    set_hero_aside(world);
    for (int step = 0; step < LONGEST_RUN_STEPS; step++) {
        has_key |= point_walking_distance(tile, carrier_tile(world)) <= 1;
        const Point from = tile;
        Flood walks =
            walks_to(&world->grid, has_key ? world->floor.info.exit_tile : carrier_tile(world));
        const bool has_moved = flood_step_back(&walks, &tile);
        flood_free(&walks);
        if (has_moved && is_met_head_on(world, from, direction_of(point_subtract(tile, from)))) {
            return true;
        }
        if (!has_moved && has_key) {
            return false;
        }
        world_hold(world, 0, RUN_TICKS_PER_TILE);
    }
    return false;
}

TEST(one_who_runs_at_the_key_and_the_exit_mostly_meets_a_monster_head_on) {
    const FloorList floors = every_floor();
    int mazes = 0;
    int meetings = 0;
    for (uint64_t seed = 2; seed < 2 + SEEDS; seed++) {
        for (int i = 0; i < floors.count; i++) {
            if (floor_plan(seed, floors.all[i]).role == ROLE_MAZE) {
                World *world = start_on(seed, floors.all[i]);
                mazes++;
                meetings += runner_meets_one_head_on(world);
                free(world);
            }
        }
    }
    assert_in_range(100 * meetings / mazes, 75, 100);
}

TEST(the_first_floor_opens_with_a_file_that_walks_away) {
    int openings = 0;
    for (uint64_t seed = 0; seed < OPENING_SEEDS; seed++) {
        World *world = world_in_dungeon(seed, 1);
        Flood walks = walks_to(&world->grid, world->floor.info.start_tile);
        int leaving = 0;
        for (int i = 0; i < world->monster_count; i++) {
            const Body *body = &world->monsters[i].body;
            const int steps = flood_steps(&walks, body_tile(body));
            leaving += steps <= OPENING_STEPS &&
                       flood_steps(&walks, point_step(body_tile(body), body->facing, 1)) > steps;
        }
        openings += leaving >= 3;
        flood_free(&walks);
        free(world);
    }
    assert_in_range(100 * openings / OPENING_SEEDS, 90, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(processions_hold_together),
        cmocka_unit_test(one_who_runs_at_the_key_and_the_exit_mostly_meets_a_monster_head_on),
        cmocka_unit_test(the_first_floor_opens_with_a_file_that_walks_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
