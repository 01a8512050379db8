#include "underheel/game/surroundings/doors.h"

#include <limits.h>

#include "game/hero/relics.h"
#include "game/monsters/stun.h"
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

// `slammer` is NULL unless a hero shuts it.
static void swing(Tick tick, Point tile, TileKind kind, const Hero *slammer) {
    const Door door = door_at(&tick.world->grid, tile);
    for (int i = 0; i < door.height; i++) {
        grid_put_tile(&tick.world->grid, point_step(door.top_tile, DIRECTION_DOWN, i), kind);
    }
    tick_report(tick,
                (Event){.kind = kind == TILE_DOOR_OPEN ? EVENT_DOOR_OPENED : EVENT_DOOR_SHUT,
                        .at = tile_centre(tile),
                        .amount = slammer != NULL ? 1 : 0,
                        .hero_index = slammer != NULL ? world_hero_index(tick.world, slammer) : 0});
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

// The box that a body overlaps while it is in the doorway or has set out for it.
static Body doorway_of(const Grid *grid, Point tile) {
    const Door door = door_at(grid, tile);
    Body box = body_of_tile_approach(grid, door.top_tile);
    box.at.y += (door.height - 1) * HALF_TILE_UNITS;
    box.half.y += (door.height - 1) * HALF_TILE_UNITS;
    return box;
}

static bool can_slam(const World *world, Point tile) {
    if (grid_tile(&world->grid, tile) != TILE_DOOR_OPEN) {
        return false;
    }
    const Body doorway = doorway_of(&world->grid, tile);
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        if (monster_has(monster, TRAIT_BOSS | TRAIT_TRAIN) && monster_overlaps(monster, &doorway)) {
            return false;
        }
    }
    for (int i = 0; i < world->hero_count; i++) {
        if (bodies_overlap(hero_body(&world->heroes[i]), &doorway) &&
            hero_is_in_play(&world->heroes[i])) {
            return false;
        }
    }
    return true;
}

bool doors_in_reach(const World *world, const Hero *hero, Point *tile) {
    const int reach = DOOR_REACH_TILES + hero->stats[STAT_EXTRA_DOOR_TILES];
    int best_rank = INT_MAX;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            const Point each = point_add(hero_tile(hero), (Point){x, y});
            const bool swings =
                grid_tile(&world->grid, each) == TILE_DOOR_SHUT || can_slam(world, each);
            if (swings && hero_reach_rank(hero, each) < best_rank) {
                best_rank = hero_reach_rank(hero, each);
                *tile = each;
            }
        }
    }
    return best_rank != INT_MAX;
}

void doors_open(Tick tick, Point tile) {
    swing(tick, tile, TILE_DOOR_OPEN, NULL);
    sight_note_opening(tick.world, tile);
}

void doors_shut(Tick tick, Point tile) {
    if (can_shut(tick.world, tile)) {
        swing(tick, tile, TILE_DOOR_SHUT, NULL);
    }
}

void doors_slam(Tick tick, Hero *hero, Point tile) {
    World *world = tick.world;
    if (!can_slam(world, tile)) {
        return;
    }
    swing(tick, tile, TILE_DOOR_SHUT, hero);
    relics_call(HOOK_SLAM, (HookCall){.tick = tick, .hero = hero, .at = tile_centre(tile)});
    monsters_hear(tick, tile);
}

void doors_slam_behind(Tick tick, Hero *hero) {
    if (hero_has(hero, STAT_SHUTS_DOORS_BEHIND) &&
        !point_equals(hero_body(hero)->at, hero_body(hero)->was)) {
        doors_slam(tick, hero, point_step(hero_tile(hero), hero_body(hero)->facing, -1));
    }
}

void doors_open_touched(Tick tick, const Hero *hero) {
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
