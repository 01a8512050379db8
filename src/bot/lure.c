#include "underheel/bot/lure.h"

#include "underheel/bot/move.h"
#include "underheel/game/surroundings/doors.h"
#include "underheel/physics/collision.h"

enum {
    DOOR_SEARCH_TILES = 32,
    SHADOW_TILES = 2,
    SHADOW_HANDICAP_TICKS = 40,
};

static void wish_if_safe(Wishes *wishes, const Grid *grid, Errand errand, int handicap_ticks) {
    if (tile_is_safe(grid, errand.tile)) {
        wishes_add(wishes, errand, handicap_ticks);
    }
}

static void wish_behind_doors(Wishes *wishes, const Grid *grid, const Monster *boss) {
    for (int across = -DOOR_SEARCH_TILES; across <= DOOR_SEARCH_TILES; across++) {
        const Point door = point_add(body_foot_tile(&boss->body), (Point){across, 0});
        const TileKind kind = grid_tile(grid, door);
        if (kind == TILE_DOOR_OPEN || kind == TILE_DOOR_SHUT) {
            const Errand errand = {.kind = kind == TILE_DOOR_SHUT ? ERRAND_LURK : ERRAND_ACT,
                                   .tile = {door.x + int_sign(across) * DOOR_REACH_TILES, door.y},
                                   .prey_id = boss->id};
            wish_if_safe(wishes, grid, errand, 2 * BEAT_TICKS * abs(across));
        }
    }
}

static void wish_to_shadow(Wishes *wishes, const World *world, const Monster *boss) {
    const Point behind =
        point_step(hero_tile(own_hero(world)), hero_body(own_hero(world))->facing, -1);
    Point door;
    if (grid_tile(&world->grid, behind) == TILE_DOOR_OPEN &&
        doors_in_reach(world, own_hero(world), &door) && point_equals(door, behind)) {
        wishes_add(wishes, (Errand){.kind = ERRAND_ACT, .tile = hero_tile(own_hero(world))}, 0);
    }
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const Errand shadow = {.kind = ERRAND_LURK,
                               .tile = point_step(body_tile(&boss->body), way, SHADOW_TILES),
                               .prey_id = boss->id};
        if (way != boss->body.facing) {
            wish_if_safe(wishes, &world->grid, shadow, SHADOW_HANDICAP_TICKS);
        }
    }
}

void lure_wish(Wishes *wishes, const World *world, const Monster *boss) {
    if (world->grid.view == VIEW_SIDE) {
        wish_behind_doors(wishes, &world->grid, boss);
    } else {
        wish_to_shadow(wishes, world, boss);
    }
}
