// Gravity, and how monsters patrol in side view.
#pragma once

#include "underheel/physics/collision.h"

enum {
    GRAVITY = 20,
    TOP_FALL_SPEED = 200,
};

// One tick of gravity, after moving `across` units sideways. True if a floor or a ceiling stopped
// it.
bool side_view_fall(Body *body, const Grid *grid, int across, TileFlags blocks);

typedef enum {
    FOOTING_NONE,
    FOOTING_TILES,
    FOOTING_PLATFORM,
} Footing;

// The same for a monster, which falls straight. Says what it stood on all tick, and so may walk on.
static inline Footing side_view_settle(Body *body, const Grid *grid) {
    const bool was_standing = body->on_ground;
    if (was_standing && !check_fall(grid, body_foot_tile(body), BLOCKS_MONSTER)) {
        return FOOTING_TILES;
    }
    side_view_fall(body, grid, 0, BLOCKS_MONSTER);
    if (!was_standing || !body->on_ground) {
        return FOOTING_NONE;
    }
    return platform_under(grid, body) != NULL ? FOOTING_PLATFORM : FOOTING_TILES;
}

typedef enum {
    PATROL_CLEAR,
    PATROL_WALL,
    PATROL_LEDGE,
} PatrolBar;

// What bars a monster from going further this way. Ledges mean nothing to one that flies.
PatrolBar side_view_bar(const Grid *grid, const Body *body, Direction direction, bool flies);

// Turns a barred monster round. False if that way is barred too, so that it stands still.
bool side_view_turn_back(Body *body, const Grid *grid, bool flies);

// A step on a moving platform, for a monster that nothing bars. It ends at the edge or a wall.
void side_view_walk_platform(Body *body, const Grid *grid, int speed);

static inline bool side_view_fell_out(const Grid *grid, const Body *body) {
    return body->at.y >= grid->height * TILE_UNITS;
}
