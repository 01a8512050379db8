// The fixed rules of the monsters' walk, on hand-made and generated floors.
#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "game/monsters/spawning.h"
#include "underheel/base/array.h"
#include "underheel/dungeon/placement.h"
#include "underheel/game/setup.h"
#include "underheel/physics/collision.h"

// The hero is sealed in a corner, so that nothing disturbs the monsters.
static const char maze[] = "#############\n"
                           "#@#r....#..b#\n"
                           "###.###.#.#.#\n"
                           "#...#.....#.#\n"
                           "#.#.#.##+##.#\n"
                           "#.#z..._....#\n"
                           "#.###.####.##\n"
                           "#############\n";

typedef struct {
    Point tile;
    Point previous_tile;
    int64_t arrived_at;
    bool was_hindered;
} Walk;

static int floor_neighbours(const Grid *grid, Point tile) {
    int count = 0;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        count += tile_is_floor(grid, point_step(tile, way, 1)) ? 1 : 0;
    }
    return count;
}

static MonsterPace pace_of(const Monster *monster) {
    const MonsterPace pace = monster_type(monster)->pace;
    return monster_has_twist(monster, TWIST_SWIFT) ? monster_pace_hurried(pace) : pace;
}

// Returns how many steps it checked: 0 or 1.
static int check_step(const World *world, const Monster *monster, Walk *walk, bool could_go_on) {
    const Point tile = body_tile(&monster->body);
    walk->was_hindered =
        walk->was_hindered || monster->mood != MOOD_ROAMING || monster_has(monster, TRAIT_BOSS) ||
        grid_tile(&world->grid, tile) == TILE_WATER ||
        (grid_has_flag(&world->grid, tile, CELL_SLIME) && !monster_has(monster, TRAIT_SLIMES));
    if (!point_equals(monster->body.at, tile_centre(tile)) || point_equals(tile, walk->tile)) {
        return 0;
    }
    assert_int_equal(abs(tile.x - walk->tile.x) + abs(tile.y - walk->tile.y), 1);
    assert_false(point_equals(tile, walk->previous_tile) && could_go_on);
    if (!walk->was_hindered && world->timer_count == 0) {
        assert_int_equal(world->floor.tick - walk->arrived_at, pace_of(monster));
    }
    *walk = (Walk){.tile = tile,
                   .previous_tile = walk->tile,
                   .arrived_at = world->floor.tick,
                   .was_hindered = world->timer_count > 0};
    return 1;
}

static int watch_walks(World *world, int ticks) {
    Walk walks[64] = {0};
    bool could_go_on[COUNT_OF(walks)] = {0};
    const int count = world->monster_count;
    assert_in_range(count, 1, COUNT_OF(walks) - 1);
    for (int i = 0; i < count; i++) {
        walks[i + 1] =
            (Walk){body_tile(&world->monsters[i].body), {-1, -1}, ENTRY_STILL_TICKS, false};
    }
    int steps = 0;
    for (int tick = 0; tick < ticks; tick++) {
        world->heroes[0].invulnerable_ticks = 2;
        world->floor.torch_ticks = world_torch_ticks(world);
        world_hold(world, 0, 1);
        for (int i = 0; i < world->monster_count && world->monsters[i].id <= count; i++) {
            const Monster *monster = &world->monsters[i];
            Walk *walk = &walks[monster->id];
            // Wardens shut doors, so a dead end is judged as the monster sets out.
            if (point_equals(monster->body.was, tile_centre(walk->tile))) {
                could_go_on[monster->id] = floor_neighbours(&world->grid, walk->tile) > 1;
            }
            // A zombie that has risen keeps its id, but starts a new walk.
            steps +=
                monster->has_risen ? 0 : check_step(world, monster, walk, could_go_on[monster->id]);
        }
    }
    return steps;
}

static void check_entry(World *world) {
    World *start = world_create();
    world_copy(start, world);
    for (int tick = 1; tick <= 21; tick++) {
        world_hold(world, 0, 1);
        for (int i = 0; i < world->monster_count; i++) {
            const Monster *monster = &world->monsters[i];
            const bool moved = !point_equals(monster->body.at, start->monsters[i].body.at);
            assert_int_equal(moved, tick == 21 && monster->awake && !monster_is_halted(monster));
        }
    }
    free(start);
}

TEST(monsters_first_move_in_tick_21) {
    World *world = world_on_level(maze, 1);
    check_entry(world);
    free(world);
    for (int seed = 1; seed <= 48; seed++) {
        world = world_in_dungeon((uint64_t)seed, 1 + seed % FLOOR_COUNT);
        check_entry(world);
        free(world);
    }
}

TEST(a_tile_takes_its_ticks_and_only_dead_ends_reverse) {
    for (uint64_t seed = 1; seed <= 5; seed++) {
        World *world = world_on_level(maze, seed);
        assert_int_equal(watch_walks(world, 2420), 2400 / 8 + 2400 / 6 + 2400 / 12);
        free(world);
    }
    for (int seed = 1; seed <= 24; seed++) {
        World *world = world_in_dungeon((uint64_t)seed, 1 + 2 * (seed % 8));
        assert_true(watch_walks(world, 800) > 100);
        free(world);
    }
}

static bool is_ordinary(MonsterKind kind) {
    return (monster_types[kind].traits & (TRAIT_BOSS | TRAIT_HAUNTS)) == 0;
}

enum { ROUTE_TILES = 40 };

// The tiles that one monster goes through, with the hero in its way and in its sight.
static void trace_route(Spawn spawn, FloorEvent event, Point route[ROUTE_TILES]) {
    World *world = world_on_level("#########\n#@......#\n#.##.##.#\n#.......#\n#.##.##.#\n"
                                  "#.......#\n#########\n#########\n",
                                  5);
    Problem problem;
    world->floor.info.event = event;
    spawn.tile = (Point){4, 1};
    spawn.carries_key = true; // So that no hazard ends its walk.
    assert_true(setup_spawn(world, spawn, &problem));
    const Monster *monster = world->monsters;
    for (int count = 0; count < ROUTE_TILES;) {
        assert_in_range(world->floor.tick, 0, 100 * ROUTE_TILES);
        world->heroes[0].invulnerable_ticks = 2;
        world_hold(world, 0, 1);
        if (body_is_on_centre(&monster->body) &&
            !point_equals(monster->body.at, monster->body.was)) {
            route[count++] = body_tile(&monster->body);
        }
        // Sleep does not end by itself, nor does a stun with the hero on top.
        if (monster_is_halted(monster) && monster->mood_ticks == 0) {
            monster_enter_mood(world->monsters, MOOD_ROAMING);
        }
    }
    free(world);
}

TEST(no_trait_twist_or_event_changes_an_exit) {
    Point rats_route[ROUTE_TILES];
    trace_route((Spawn){.kind = MONSTER_RAT}, FLOOR_EVENT_NONE, rats_route);
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        for (int i = 0; is_ordinary(kind) && i < int_max(FLOOR_EVENT_COUNT, TWIST_MIXES); i++) {
            Point route[ROUTE_TILES];
            trace_route((Spawn){.kind = kind, .twists = twist_mix(i % TWIST_MIXES)},
                        (FloorEvent)(i % FLOOR_EVENT_COUNT), route);
            assert_memory_equal(route, rats_route, sizeof route);
        }
    }
}

static void count_turns(const char *level, int ticks, int counts[DIRECTION_COUNT]) {
    for (uint64_t seed = 1; seed <= 3000; seed++) {
        World *world = world_on_level(level, seed);
        world_hold(world, 0, ticks);
        counts[direction_of(
            point_subtract(world->monsters[0].body.at, world->monsters[0].body.was))]++;
        free(world);
    }
}

// The bounds are four standard deviations.
TEST(a_first_move_goes_any_open_way_evenly) {
    int counts[DIRECTION_COUNT] = {0};
    count_turns("@#.#\n#.r.\n##.#\n", 21, counts);
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        assert_in_range(counts[way], 750 - 95, 750 + 95);
    }
}

TEST(a_crossing_is_left_evenly_by_the_other_three_ways) {
    int counts[DIRECTION_COUNT] = {0};
    count_turns("@#.#\n#r..\n##.#\n", 29, counts);
    assert_int_equal(counts[DIRECTION_LEFT], 0);
    for (Direction way = DIRECTION_UP; way < DIRECTION_COUNT; way++) {
        assert_in_range(counts[way], 1000 - 104, 1000 + 104);
    }
}

TEST(one_death_changes_no_other_path) {
    World *whole = world_on_level(maze, 7);
    World *bereaved = world_on_level(maze, 7);
    bereaved->monsters[0].hits = 0;
    spawning_remove_dead(bereaved);
    world_hold(whole, 0, 500);
    world_hold(bereaved, 0, 500);
    assert_int_equal(bereaved->monster_count, 2);
    assert_true(point_equals(whole->monsters[2].body.at, bereaved->monsters[1].body.at));
    free(whole);
    free(bereaved);
}

TEST(placement_never_picks_the_heros_tile) {
    Level *level = level_from_text("####\n#@.#\n####\n");
    Random random = {1};
    Placement placement = placement_anywhere(&level->grid, level->info.start_tile, 0);
    Point tile;
    for (int i = 0; i < 200; i++) {
        assert_true(placement_pick(&placement, &level->grid, &random, &tile));
        assert_true(point_equals(tile, (Point){2, 1}));
    }
    placement.clear_tiles = 1;
    assert_false(placement_pick(&placement, &level->grid, &random, &tile));
    free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(monsters_first_move_in_tick_21),
        cmocka_unit_test(a_tile_takes_its_ticks_and_only_dead_ends_reverse),
        cmocka_unit_test(no_trait_twist_or_event_changes_an_exit),
        cmocka_unit_test(a_first_move_goes_any_open_way_evenly),
        cmocka_unit_test(a_crossing_is_left_evenly_by_the_other_three_ways),
        cmocka_unit_test(one_death_changes_no_other_path),
        cmocka_unit_test(placement_never_picks_the_heros_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
