#include "underheel/game/setup.h"

#include "game/floor_key.h"
#include "game/hero/loot.h"
#include "game/hero/position.h"
#include "game/monsters/spawning.h"
#include "game/surroundings/riders.h"
#include "underheel/game/run.h"
#include "underheel/physics/collision.h"

static bool check_inside(const Grid *grid, Point tile, Problem *problem) {
    return grid_contains(grid, tile) ||
           problem_set(problem, 0, 0, "%d,%d is outside the level, which ends at %d,%d", tile.x,
                       tile.y, grid->width - 1, grid->height - 1);
}

static bool check_room(const World *world, MonsterKind kind, Point tile, Problem *problem) {
    if (!check_inside(&world->grid, tile, problem)) {
        return false;
    }
    if (world_tiles_to_hero(world, tile) == 0) {
        return problem_set(problem, 0, 0, "%d,%d is the hero's tile; choose another", tile.x,
                           tile.y);
    }
    return spawning_fits(world, kind, tile) ||
           problem_set(problem, 0, 0, "no room for the %s at %d,%d (%s); choose open floor",
                       monster_types[kind].name, tile.x, tile.y,
                       tile_types[grid_tile(&world->grid, tile)].name);
}

void setup_give(World *world, Hero *hero, GearKind gear) {
    Events ignored = {0};
    loot_take_gear((Tick){world, &ignored}, hero, gear);
}

static bool check_room_for_carrier(const World *world, Problem *problem) {
    const int most = 1 + world_event(world)->extra_keys;
    return world_key_carriers(world) < most ||
           problem_set(problem, 0, 0, "all of this floor's keys have carriers; leave out 'key'");
}

bool setup_spawn(World *world, Spawn spawn, Problem *problem) {
    if (world->monster_count >= LEVEL_MAX_MONSTERS) {
        return problem_set(problem, 0, 0, "a level holds at most %d monsters", LEVEL_MAX_MONSTERS);
    }
    if (!check_room(world, spawn.kind, spawn.tile, problem) ||
        (spawn.carries_key && !check_room_for_carrier(world, problem))) {
        return false;
    }
    spawning_add(world, spawn);
    world->floor.key = spawn.carries_key ? KEY_CARRIED : world->floor.key;
    return true;
}

bool setup_move_hero(World *world, Hero *hero, Point tile, Problem *problem) {
    if (!check_inside(&world->grid, tile, problem)) {
        return false;
    }
    if (!tile_is_floor(&world->grid, tile)) {
        return problem_set(problem, 0, 0, "no room for the hero at %d,%d (%s); choose open floor",
                           tile.x, tile.y, tile_types[grid_tile(&world->grid, tile)].name);
    }
    hero_place(world, hero, tile);
    return true;
}

bool setup_move_monster(World *world, Monster *monster, Point tile, Problem *problem) {
    if (!check_room(world, monster->kind, tile, problem)) {
        return false;
    }
    const Direction facing = monster->body.facing;
    monster->body = monster_body(&world->grid, monster->kind, tile);
    riders_add_monster(world, monster);
    monster->body.facing = facing;
    monster->trail_length = 0;
    return true;
}

void setup_put_loot(World *world, Point tile, LootKind kind) {
    if (world->floor.key == KEY_LYING && point_equals(tile, world->floor.key_tile) &&
        grid_cell(&world->grid, tile).loot == LOOT_KEY) {
        world->floor.key = KEY_NOT_NEEDED;
    }
    grid_put_loot(&world->grid, tile, kind);
    world_count_loot(world);
    floor_key_find_loose(world, tile);
}

void setup_hold_key(World *world) {
    for (int i = 0; i < world->monster_count; i++) {
        world->monsters[i].carries_key = false;
    }
    for (Point tile = {0}; grid_find_loot(&world->grid, LOOT_KEY, tile, &tile);) {
        grid_put_loot(&world->grid, tile, LOOT_NONE);
    }
    world->loose_keys = 0;
    world->floor.key = KEY_HELD;
}

void setup_enter_floor(World *world, FloorId floor) {
    Events ignored = {0};
    world->run.single_level = false;
    run_enter_floor(world, floor, &ignored);
}
