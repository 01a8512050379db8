#include "check/carrier_doubts.h"

#include "underheel/physics/collision.h"

static bool has_door_or_brick(const Level *level) {
    for (int i = 0; i < level->things.count; i++) {
        if (gear_base_of(level->things.all[i].gear) == GEAR_BRICK) {
            return true;
        }
    }
    return grid_has_tile(&level->grid, TILE_DOOR_SHUT) ||
           grid_has_tile(&level->grid, TILE_DOOR_OPEN);
}

static bool has_open_bottom(const Grid *grid) {
    for (int x = 0; x < grid->width && grid->view == VIEW_SIDE; x++) {
        if (grid_tile(grid, (Point){x, grid->height - 1}) != TILE_WALL) {
            return true;
        }
    }
    return false;
}

bool carrier_is_never_weak(const Level *level, const Spawn *carrier) {
    return spawn_has(carrier, TRAIT_UNKILLABLE) ||
           (spawn_has(carrier, TRAIT_GUARDED) && !has_door_or_brick(level));
}

bool carrier_may_fall_out(const Level *level, const Spawn *carrier) {
    return !spawn_has(carrier, TRAIT_FLIES) && has_open_bottom(&level->grid);
}

static bool starts_on_platform(const Grid *grid, const Spawn *carrier) {
    const Point below = point_step(carrier->tile, DIRECTION_DOWN, 1);
    return platforms_with_deck_in(&grid->platforms, below, 0) != NULL;
}

Point carrier_landing_tile(const Grid *grid, const Spawn *carrier) {
    Point tile = carrier->tile;
    while (grid->view == VIEW_SIDE && !spawn_has(carrier, TRAIT_FLIES) && tile.y < grid->height &&
           check_fall(grid, tile, BLOCKS_MONSTER) && !starts_on_platform(grid, carrier)) {
        tile.y++;
    }
    return tile;
}

static bool has_room_to_walk(const Grid *grid, Point tile) {
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        if (tile_is_walkable(grid, point_step(tile, way, 1))) {
            return true;
        }
    }
    return false;
}

// Whether the hero could come down on it, anywhere along its patrol this way.
static bool walks_under_air(const Grid *grid, const Spawn *carrier, Direction way) {
    const int height = 1 + monster_types[carrier->kind].extra_tiles.y;
    for (Point tile = carrier_landing_tile(grid, carrier);
         grid_contains(grid, tile) && !grid_is(grid, tile, TILE_IS_SOLID);
         tile = point_step(tile, way, 1)) {
        if (!grid_is(grid, point_step(tile, DIRECTION_UP, height), TILE_IS_SOLID)) {
            return true;
        }
        if (check_fall(grid, point_step(tile, way, 1), BLOCKS_MONSTER)) {
            break;
        }
    }
    return false;
}

bool carrier_is_sheltered(const Level *level, const Spawn *carrier) {
    const Grid *grid = &level->grid;
    if (!spawn_has(carrier, TRAIT_SHIELDED | TRAIT_BOSS)) {
        return false;
    }
    if (grid->view == VIEW_TOP) {
        return !has_room_to_walk(grid, carrier->tile);
    }
    return grid_contains(grid, carrier_landing_tile(grid, carrier)) &&
           !walks_under_air(grid, carrier, DIRECTION_LEFT) &&
           !walks_under_air(grid, carrier, DIRECTION_RIGHT);
}
