#include "game/floor_key.h"

#include "underheel/physics/collision.h"

void floor_key_find_loose(World *world, Point tile) {
    Floor *floor = &world->floor;
    if (!key_is_missing(world) && world->loose_keys > 0) {
        floor->key = KEY_LYING;
        grid_find_loot(&world->grid, LOOT_KEY, tile, &floor->key_tile);
    }
}

static void report_taken(Tick tick, Point tile) {
    World *world = tick.world;
    const int keys_left =
        world_key_carriers(world) + world->loose_keys + (world->floor.key == KEY_LYING ? 1 : 0);
    floor_key_find_loose(world, tile);
    tick_report(tick,
                (Event){.kind = EVENT_KEY_TAKEN, .at = tile_centre(tile), .amount = keys_left});
}

void floor_key_pick_up(Tick tick, Point tile) {
    World *world = tick.world;
    Floor *floor = &world->floor;
    const bool other_is_loose = grid_cell(&world->grid, floor->key_tile).loot == LOOT_KEY;
    if (floor->key == KEY_LYING && (other_is_loose || point_equals(tile, floor->key_tile))) {
        floor->key = KEY_HELD;
    }
    if (world->loose_keys > 0 && grid_cell(&world->grid, tile).loot == LOOT_KEY) {
        grid_put_loot(&world->grid, tile, LOOT_NONE);
        world->loose_keys--;
    }
    report_taken(tick, tile);
}

void floor_key_drop(Tick tick, Point tile, bool within_reach) {
    World *world = tick.world;
    if (world_key_carriers(world) > 0) {
        report_taken(tick, tile);
        return;
    }
    // In side view the hero may be falling past the place, with no way back up.
    if (!within_reach || world->grid.view == VIEW_SIDE || !tile_is_safe(&world->grid, tile) ||
        world_tiles_to_hero(world, tile) == 0 || world->loose_keys > 0) {
        world->floor.key = KEY_HELD;
        report_taken(tick, tile);
        return;
    }
    world->floor.key = KEY_LYING;
    world->floor.key_tile = tile;
    tick_report_at(tick, EVENT_KEY_DROPPED, tile);
}
