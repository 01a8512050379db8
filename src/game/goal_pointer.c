#include "underheel/game/goal_pointer.h"

#include <limits.h>

typedef struct {
    Point from_tile;
    Point tile;
    int tiles;
} Nearest;

static void offer(Nearest *nearest, const Body *body) {
    const int tiles = point_distance(body_tile(body), nearest->from_tile);
    if (tiles < nearest->tiles) {
        nearest->tile = body_tile(body);
        nearest->tiles = tiles;
    }
}

bool goal_pointer_tile(Viewpoint viewpoint, Point *tile) {
    const World *world = viewpoint.world;
    Nearest nearest = {.from_tile = hero_tile(viewpoint.hero), .tiles = INT_MAX};
    if (!world->floor.is_goal_pending) {
        return false;
    }
    if (world->floor.info.goal == LEVEL_GOAL_COINS) {
        return grid_find_loot(&world->grid, LOOT_COIN, nearest.from_tile, tile);
    }
    for (int i = 0; i < world->monster_count; i++) {
        if (goal_needs_monster(world, &world->monsters[i])) {
            offer(&nearest, &world->monsters[i].body);
        }
    }
    for (int i = 0; i < world->object_count; i++) {
        if (world->objects[i].kind == OBJECT_RISING_CORPSE) {
            offer(&nearest, &world->objects[i].body);
        }
    }
    *tile = nearest.tile;
    return nearest.tiles < INT_MAX;
}
