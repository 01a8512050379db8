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

// The same for a monster, which falls straight. True if it stood all tick, and so may walk.
static inline bool side_view_settle(Body *body, const Grid *grid) {
    const bool was_standing = body->on_ground;
    if (was_standing && !check_fall(grid, body_foot_tile(body), BLOCKS_MONSTER)) {
        return true;
    }
    side_view_fall(body, grid, 0, BLOCKS_MONSTER);
    return was_standing && body->on_ground;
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

static inline bool side_view_fell_out(const Grid *grid, const Body *body) {
    return body->at.y >= grid->height * TILE_UNITS;
}
