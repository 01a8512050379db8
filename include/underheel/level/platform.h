// A moving platform, in side view. It shuttles along a row or a column, and where it is depends
// only on the floor's tick. Like a one-way tile it holds only from above, so it crushes nothing.
#pragma once

#include <stdint.h>

#include "underheel/level/tile_block.h"

enum {
    PLATFORMS_MAX = 64,
    PLATFORM_USUAL_WIDTH = 3,
    PLATFORM_MAX_WIDTH = 16,
    PLATFORM_TICKS_PER_TILE = 8,
    PLATFORM_SPEED = TILE_UNITS / PLATFORM_TICKS_PER_TILE,
    PLATFORM_WAIT_TICKS = 24, // At each end.
};

typedef struct {
    Point first_tile; // Of its left end, on the floor's first tick.
    Point last_tile;  // The same, at the other end of its track.
    int width;        // In tiles.
} Platform;

typedef struct {
    int count;
    Platform all[PLATFORMS_MAX];
} Platforms;

static inline bool platform_is_lift(const Platform *platform) {
    return platform->first_tile.x == platform->last_tile.x;
}

// Every tile that it ever covers.
static inline TileBlock platform_track(const Platform *platform) {
    TileBlock track = tile_block_between(platform->first_tile, platform->last_tile);
    track.last.x += platform->width - 1;
    return track;
}

// The way that it first goes.
static inline Direction platform_way_out(const Platform *platform) {
    return direction_of(point_subtract(platform->last_tile, platform->first_tile));
}

// A wait and a crossing. It is back where it began after two.
static inline int platform_leg_ticks(const Platform *platform) {
    return PLATFORM_WAIT_TICKS +
           PLATFORM_TICKS_PER_TILE * point_distance(platform->first_tile, platform->last_tile);
}

// How many ticks into its round trip it is.
static inline int platform_phase(const Platform *platform, uint32_t tick) {
    return (int)(tick % (2U * (uint32_t)platform_leg_ticks(platform)));
}

// Its top left corner at its first tile, in units.
static inline Point platform_home(const Platform *platform) {
    return (Point){platform->first_tile.x * TILE_UNITS, platform->first_tile.y * TILE_UNITS};
}

// The same at any tick.
Point platform_corner(const Platform *platform, uint32_t tick);
// The tile that its left end counts as in: always the one under a rider who stands there.
Point platform_tile(const Platform *platform, uint32_t tick);
// The way that it is going or, while it waits, will go next.
Direction platform_heading(const Platform *platform, uint32_t tick);
// Whether it counts as in the tile.
bool platform_covers(const Platform *platform, Point tile, uint32_t tick);
// How much longer it waits: 0 if it moves on the next tick.
int platform_wait_ticks(const Platform *platform, uint32_t tick);
// The first whose track has the tile, or NULL.
const Platform *platforms_with_track_in(const Platforms *platforms, Point tile);
// The first that counts as in the tile at this tick, or NULL.
const Platform *platforms_with_deck_in(const Platforms *platforms, Point tile, uint32_t tick);
