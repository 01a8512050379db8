#include "underheel/bot/lure.h"

#include "underheel/game/doors.h"
#include "underheel/physics/collision.h"

enum {
    DOOR_SEARCH_TILES = 24,
    DOORS_MAX = 24,
    SHADOW_TILES = 2,
    // It goes this much further to shut a door than to keep up with the boss.
    SHADOW_HANDICAP_TICKS = 8,
    SHUT_DOOR_TOLL_TICKS = 60,
};

typedef struct {
    int count;
    Point tiles[DOORS_MAX];
} Doors;

static Doors doors_near(const Grid *grid, const Monster *boss) {
    const Point centre = body_foot_tile(&boss->body);
    const int rows = grid->view == VIEW_SIDE ? 0 : DOOR_SEARCH_TILES / 2;
    Doors doors = {0};
    for (int y = centre.y - rows; y <= centre.y + rows; y++) {
        for (int x = centre.x - DOOR_SEARCH_TILES; x <= centre.x + DOOR_SEARCH_TILES; x++) {
            const TileKind kind = grid_tile(grid, (Point){x, y});
            if ((kind == TILE_DOOR_OPEN || kind == TILE_DOOR_SHUT) && doors.count < DOORS_MAX) {
                doors.tiles[doors.count++] = (Point){x, y};
            }
        }
    }
    return doors;
}

static void wish_if_safe(Wishes *wishes, const World *world, Errand errand, int handicap_ticks) {
    if (tile_is_safe(&world->grid, errand.tile)) {
        wishes_add(wishes, errand, handicap_ticks);
    }
}

static void wish_behind_door(Wishes *wishes, const World *world, const Monster *boss, Point door,
                             int handicap_ticks) {
    const Point gap = point_subtract(door, body_foot_tile(&boss->body));
    const Errand errand = {.kind =
                               grid_is(&world->grid, door, TILE_IS_DOOR) ? ERRAND_LURK : ERRAND_ACT,
                           .tile = point_step(door, direction_of(gap), DOOR_REACH_TILES),
                           .prey_id = boss->id};
    wish_if_safe(wishes, world, errand, handicap_ticks + BEAT_TICKS * abs(gap.x));
}

static void wish_around(Wishes *wishes, const World *world, Errand errand, int tiles,
                        int handicap_ticks) {
    const Point centre = errand.tile;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        errand.tile = point_step(centre, way, tiles);
        wish_if_safe(wishes, world, errand, handicap_ticks);
    }
}

void lure_wish(Wishes *wishes, const World *world, const Monster *boss, int handicap_ticks) {
    const Doors doors = doors_near(&world->grid, boss);
    for (int i = 0; i < doors.count; i++) {
        const Point door = doors.tiles[i];
        if (world->grid.view == VIEW_SIDE) {
            wish_behind_door(wishes, world, boss, door, handicap_ticks);
        } else if (grid_tile(&world->grid, door) == TILE_DOOR_OPEN) {
            wish_around(wishes, world, (Errand){.kind = ERRAND_ACT, .tile = door}, 1,
                        handicap_ticks);
        }
    }
    if (world->grid.view == VIEW_TOP) {
        const Errand shadow = {
            .kind = ERRAND_LURK, .tile = body_tile(&boss->body), .prey_id = boss->id};
        wish_around(wishes, world, shadow, SHADOW_TILES, handicap_ticks + SHADOW_HANDICAP_TICKS);
    }
}

void lure_add_tolls(Route *route, const World *world, const Monster *boss) {
    const Doors doors = doors_near(&world->grid, boss);
    for (int i = 0; i < doors.count; i++) {
        if (grid_is(&world->grid, doors.tiles[i], TILE_IS_DOOR)) {
            route_add_toll(route, doors.tiles[i], SHUT_DOOR_TOLL_TICKS);
        }
    }
}
