#include "underheel/level/platform.h"

#include <stddef.h>

Point platform_corner(const Platform *platform, uint32_t tick) {
    const int leg_ticks = platform_leg_ticks(platform);
    const int phase = platform_phase(platform, tick);
    const bool returns = phase >= leg_ticks;
    const Point from = returns ? platform->last_tile : platform->first_tile;
    const int moved_ticks = int_max(phase - (returns ? leg_ticks : 0) - PLATFORM_WAIT_TICKS, 0);
    return point_step((Point){from.x * TILE_UNITS, from.y * TILE_UNITS}, platform_way_out(platform),
                      (returns ? -moved_ticks : moved_ticks) * PLATFORM_SPEED);
}

Point platform_tile(const Platform *platform, uint32_t tick) {
    // A rider is less than a tile tall, so its centre changes rows a tick before the deck's would.
    const Point middle = {HALF_TILE_UNITS, HALF_TILE_UNITS + PLATFORM_SPEED};
    return tile_under(point_add(platform_corner(platform, tick), middle));
}

bool platform_covers(const Platform *platform, Point tile, uint32_t tick) {
    // The track rules most tiles out without a division.
    if (!tile_block_has(platform_track(platform), tile)) {
        return false;
    }
    const Point gap = point_subtract(tile, platform_tile(platform, tick));
    return gap.y == 0 && gap.x >= 0 && gap.x < platform->width;
}

Direction platform_heading(const Platform *platform, uint32_t tick) {
    const Direction out = platform_way_out(platform);
    return platform_phase(platform, tick) < platform_leg_ticks(platform) ? out
                                                                         : direction_opposite(out);
}

int platform_wait_ticks(const Platform *platform, uint32_t tick) {
    const int into_leg = platform_phase(platform, tick) % platform_leg_ticks(platform);
    return int_max(PLATFORM_WAIT_TICKS - into_leg, 0);
}

const Platform *platforms_with_track_in(const Platforms *platforms, Point tile) {
    for (int i = 0; i < platforms->count; i++) {
        if (tile_block_has(platform_track(&platforms->all[i]), tile)) {
            return &platforms->all[i];
        }
    }
    return NULL;
}

const Platform *platforms_with_deck_in(const Platforms *platforms, Point tile, uint32_t tick) {
    for (int i = 0; i < platforms->count; i++) {
        if (platform_covers(&platforms->all[i], tile, tick)) {
            return &platforms->all[i];
        }
    }
    return NULL;
}
