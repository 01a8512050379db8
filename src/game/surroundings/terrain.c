#include "game/surroundings/terrain.h"

#include "underheel/game/sight.h"
#include "underheel/physics/crumbling.h"

enum {
    SLIME_TICKS = 4 * TICKS_PER_SECOND,
    // However many slugs there are, they leave timers for the tiles that matter.
    SLIME_TIMERS_MAX = TIMERS_MAX / 2,
};

bool terrain_start_timer(World *world, TimerKind kind, Point tile, int ticks) {
    if (world->timer_count == TIMERS_MAX) {
        return false;
    }
    world->timers[world->timer_count++] =
        (TileTimer){.kind = kind, .tile = tile, .ticks_left = ticks};
    return true;
}

void terrain_crack_under(World *world, const Hero *hero) {
    if (!grid_may_have_tile(&world->grid, TILE_CRUMBLING)) {
        return;
    }
    Point tiles[FOOTING_MAX_TILES];
    const int count = crumbling_underfoot(&hero->runner, &world->grid, tiles);
    for (int i = 0; i < count && world->timer_count < TIMERS_MAX; i++) {
        terrain_start_timer(world, TIMER_CRUMBLE, tiles[i],
                            crumbling_crack(&world->grid, tiles[i]));
    }
}

void terrain_lay_slime(World *world, Point tile) {
    if (world->timer_count < SLIME_TIMERS_MAX && grid_contains(&world->grid, tile) &&
        !grid_has_flag(&world->grid, tile, CELL_SLIME)) {
        terrain_start_timer(world, TIMER_SLIME, tile, SLIME_TICKS);
        grid_put_flag(&world->grid, tile, CELL_SLIME, true);
    }
}

bool terrain_lay_brick(World *world, Point tile, int ticks) {
    // The start stays clear, as the last place to which a fall can return.
    if (!grid_contains(&world->grid, tile) || grid_tile(&world->grid, tile) != TILE_FLOOR ||
        point_equals(tile, world->floor.info.start_tile) || world_tile_is_occupied(world, tile) ||
        !terrain_start_timer(world, TIMER_BRICK, tile, ticks)) {
        return false;
    }
    grid_put_tile(&world->grid, tile, TILE_BRICK);
    return true;
}

void terrain_break(Tick tick, Point tile) {
    grid_put_tile(&tick.world->grid, tile, TILE_FLOOR);
    sight_note_opening(tick.world, tile);
    tick_report_at(tick, EVENT_TILE_BROKE, tile);
}
