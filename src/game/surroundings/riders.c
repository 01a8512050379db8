#include "game/surroundings/riders.h"

#include "underheel/physics/riding.h"

static bool monster_rides(const Monster *monster) {
    return !monster_has(monster, TRAIT_FLIES | TRAIT_HAUNTS);
}

static void set_time(Body *body, bool meets_platforms, int64_t tick) {
    body->meets_platforms = meets_platforms;
    body->tick = meets_platforms ? (uint32_t)tick : 0;
}

// It stays on any other ground, and wherever the next tile has no room for it, or soon will not.
static void carry_loot(Grid *grid, Point tile, Direction way) {
    const Point next = point_step(tile, way, 1);
    const LootKind loot = (LootKind)grid_cell(grid, tile).loot;
    if (loot != LOOT_NONE && grid_contains(grid, next) && !grid_is(grid, next, OBSTACLES) &&
        grid_tile(grid, next) != TILE_CRUMBLED && grid_cell(grid, next).loot == LOOT_NONE &&
        (way == DIRECTION_UP || check_fall(grid, tile, BLOCKS_MONSTER))) {
        grid_put_loot(grid, tile, LOOT_NONE);
        grid_put_loot(grid, next, loot);
    }
}

// Loot is kept by the tile, so it moves when the platform comes to be mostly in the next.
static void carry_load(Grid *grid, const Platform *platform, uint32_t tick) {
    const Point from = platform_tile(platform, tick - 1);
    const Point offset = point_subtract(platform_tile(platform, tick), from);
    for (int i = 0; i < platform->width && (offset.x != 0 || offset.y != 0); i++) {
        const int from_front = offset.x > 0 ? platform->width - 1 - i : i;
        carry_loot(grid, (Point){from.x + from_front, from.y - 1}, direction_of(offset));
    }
}

static void carry_loads(World *world, uint32_t tick) {
    Grid *grid = &world->grid;
    Floor *floor = &world->floor;
    const bool points_at_loot =
        floor->key == KEY_LYING && grid_cell(grid, floor->key_tile).loot == LOOT_KEY;
    for (int i = 0; i < grid->platforms.count; i++) {
        carry_load(grid, &grid->platforms.all[i], tick);
    }
    if (points_at_loot) {
        grid_find_loot(grid, LOOT_KEY, floor->key_tile, &floor->key_tile);
    }
}

void riders_step(World *world) {
    Grid *grid = &world->grid;
    const uint32_t tick = (uint32_t)world->floor.tick;
    for (int i = 0; i < world->hero_count; i++) {
        set_time(&world->heroes[i].runner.body, true, world->floor.tick - 1);
    }
    for (int i = 0; i < world->monster_count; i++) {
        if (world->monsters[i].body.meets_platforms) {
            riding_advance(&world->monsters[i].body, grid, tick, BLOCKS_MONSTER);
        }
    }
    for (int i = 0; i < world->object_count; i++) {
        if (world->objects[i].body.meets_platforms) {
            riding_advance(&world->objects[i].body, grid, tick, BLOCKS_MONSTER);
        }
    }
    carry_loads(world, tick);
}

void riders_add_hero(const World *world, Hero *hero) {
    const Grid *grid = &world->grid;
    Body *body = &hero->runner.body;
    const uint32_t tick = (uint32_t)world->floor.tick;
    // A start that is on a platform goes with it, or one fall would lead to the next.
    const bool is_at_start = point_equals(body_tile(body), world->floor.info.start_tile);
    riding_begin(body, grid, is_at_start && !body->on_ground ? 0 : tick, BLOCKS_HERO);
    if (body->meets_platforms) {
        riding_advance(body, grid, tick, BLOCKS_HERO);
        body->was = body->at;
        runner_note_platform(&hero->runner, grid);
    }
}

void riders_add_monster(const World *world, Monster *monster) {
    if (monster_rides(monster)) {
        riding_begin(&monster->body, &world->grid, (uint32_t)world->floor.tick, BLOCKS_MONSTER);
    }
}

void riders_add_object(const World *world, Object *object) {
    if (object_types[object->kind].has_weight) {
        riding_begin(&object->body, &world->grid, (uint32_t)world->floor.tick, BLOCKS_MONSTER);
    }
}

void riders_derive(World *world) {
    const bool has_platforms = world->grid.platforms.count > 0;
    const int64_t tick = world->floor.tick;
    for (int i = 0; i < world->hero_count; i++) {
        set_time(&world->heroes[i].runner.body, has_platforms, tick);
    }
    for (int i = 0; i < world->monster_count; i++) {
        Monster *monster = &world->monsters[i];
        set_time(&monster->body, has_platforms && monster_rides(monster), tick);
    }
    for (int i = 0; i < world->object_count; i++) {
        Object *object = &world->objects[i];
        set_time(&object->body, has_platforms && object_types[object->kind].has_weight, tick);
    }
}
