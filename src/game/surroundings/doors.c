#include "underheel/game/surroundings/doors.h"

#include <limits.h>

#include "underheel/game/sight.h"

typedef struct {
    Point top_tile;
    int height;
} Door;

static Door door_at(const Grid *grid, Point tile) {
    const TileKind kind = grid_tile(grid, tile);
    Door door = {.top_tile = tile, .height = 1};
    if (grid->view == VIEW_SIDE) {
        while (grid_tile(grid, point_step(door.top_tile, DIRECTION_UP, 1)) == kind) {
            door.top_tile.y--;
        }
        while (grid_tile(grid, point_step(door.top_tile, DIRECTION_DOWN, door.height)) == kind) {
            door.height++;
        }
    }
    return door;
}

static void swing(Tick tick, Point tile, TileKind kind) {
    const Door door = door_at(&tick.world->grid, tile);
    for (int i = 0; i < door.height; i++) {
        grid_put_tile(&tick.world->grid, point_step(door.top_tile, DIRECTION_DOWN, i), kind);
    }
    tick_report_at(tick, kind == TILE_DOOR_OPEN ? EVENT_DOOR_OPENED : EVENT_DOOR_SHUT, tile);
}

static bool can_shut(const World *world, Point tile) {
    if (grid_tile(&world->grid, tile) != TILE_DOOR_OPEN) {
        return false;
    }
    const Door door = door_at(&world->grid, tile);
    for (int i = 0; i < door.height; i++) {
        if (world_tile_is_occupied(world, point_step(door.top_tile, DIRECTION_DOWN, i))) {
            return false;
        }
    }
    return true;
}

bool doors_in_reach(const World *world, const Hero *hero, Point *tile) {
    int best_rank = INT_MAX;
    for (int y = -DOOR_REACH_TILES; y <= DOOR_REACH_TILES; y++) {
        for (int x = -DOOR_REACH_TILES; x <= DOOR_REACH_TILES; x++) {
            const Point each = point_add(hero_tile(hero), (Point){x, y});
            const bool swings =
                grid_tile(&world->grid, each) == TILE_DOOR_SHUT || can_shut(world, each);
            if (swings && hero_reach_rank(hero, each) < best_rank) {
                best_rank = hero_reach_rank(hero, each);
                *tile = each;
            }
        }
    }
    return best_rank != INT_MAX;
}

void doors_open(Tick tick, Point tile) {
    swing(tick, tile, TILE_DOOR_OPEN);
    sight_note_opening(tick.world, tile);
}

void doors_shut(Tick tick, Point tile) {
    if (can_shut(tick.world, tile)) {
        swing(tick, tile, TILE_DOOR_SHUT);
    }
}

void doors_open_for_hero(Tick tick, const Hero *hero) {
    const Point first = body_first_tile(hero_body(hero));
    const Point last = body_last_tile(hero_body(hero));
    for (Point tile = first; tile.y <= last.y; tile.y++) {
        for (tile.x = first.x; tile.x <= last.x; tile.x++) {
            if (grid_tile(&tick.world->grid, tile) == TILE_DOOR_SHUT) {
                doors_open(tick, tile);
            }
        }
    }
}
