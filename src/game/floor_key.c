#include "game/floor_key.h"

#include "underheel/physics/collision.h"

void floor_key_take(Tick tick, Point from_tile) {
    tick.world->floor.key = KEY_HELD;
    tick_report_at(tick, EVENT_KEY_TAKEN, from_tile);
}

void floor_key_drop(Tick tick, Point tile, bool within_reach) {
    World *world = tick.world;
    if (world_key_carriers(world) > 0) {
        tick_report(tick, (Event){.kind = EVENT_KEY_TAKEN,
                                  .at = tile_centre(tile),
                                  .amount = world_key_carriers(world)});
        return;
    }
    // In side view the hero may be falling past the place, with no way back up.
    if (!within_reach || world->grid.view == VIEW_SIDE || !tile_is_safe(&world->grid, tile) ||
        world_tiles_to_hero(world, tile) == 0) {
        floor_key_take(tick, tile);
        return;
    }
    world->floor.key = KEY_LYING;
    world->floor.key_tile = tile;
    tick_report_at(tick, EVENT_KEY_DROPPED, tile);
}
