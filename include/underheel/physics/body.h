// A box that moves: the hero, a monster or a missile.
#pragma once

#include "underheel/level/grid.h"

enum { BODY_HALF_UNITS = 90 };

// It covers from `at - half` up to, but not including, `at + half`.
typedef struct {
    Point at;
    Point was; // Its centre a tick ago.
    Point half;
    Direction facing;
    int fall_speed; // Units a tick; negative going up.
    bool on_ground;
    // Only so do moving platforms hold it, and they are then where they are at `tick`. A body has
    // its own, so that a copy can be played on ahead of the world.
    bool meets_platforms;
    uint32_t tick;
} Body;

// At rest in a tile: centred in top-down view, and with its feet at the bottom in side view.
Body body_in_tile(const Grid *grid, Point tile, Point half, Direction facing);

// The box that a body overlaps while it is in a tile or, in top-down view, has set out for it.
Body body_of_tile_approach(const Grid *grid, Point tile);

static inline Point body_tile(const Body *body) {
    return tile_under(body->at);
}

// How far it has gone since the last tile centre behind it: from 0 to TILE_UNITS - 1.
static inline int body_units_past_centre(const Body *body) {
    return tile_remainder(point_along(body->at, body->facing) - HALF_TILE_UNITS);
}

// How far it is to the next tile centre in front: from 1 to TILE_UNITS.
static inline int body_units_to_centre(const Body *body) {
    return TILE_UNITS - body_units_past_centre(body);
}

// Along the way that it faces. In top-down view a body is always centred the other way.
static inline bool body_is_on_centre(const Body *body) {
    return body_units_past_centre(body) == 0;
}

// False if it can go this far, up to the next centre, and cover only tiles that it covers now.
static inline bool body_may_enter_tiles(const Body *body, int units) {
    const int past = body_units_past_centre(body);
    const int half = direction_is_horizontal(body->facing) ? body->half.x : body->half.y;
    const int margin = HALF_TILE_UNITS - half;
    // As unsigned, a wide body's negative margin is larger than any step.
    return (unsigned)past <= (unsigned)margin && past + units > margin;
}

static inline int body_feet(const Body *body) {
    return body->at.y + body->half.y;
}

// The lowest tile that its middle is in. It differs from body_tile only for a tall body.
static inline Point body_foot_tile(const Body *body) {
    return tile_under((Point){body->at.x, body_feet(body) - 1});
}

// Side view: the tile that its leading foot would be in after a step of this many units.
static inline Point body_leading_foot_tile(const Body *body, Direction direction, int step_units) {
    const int x = point_step(body->at, direction, step_units).x;
    const int foot_x = direction == DIRECTION_LEFT ? x - body->half.x : x + body->half.x - 1;
    return (Point){tile_line(foot_x), tile_line(body_feet(body)) - 1};
}

// The corners of the block of tiles that it overlaps.
static inline Point body_first_tile(const Body *body) {
    return tile_under(point_subtract(body->at, body->half));
}

static inline Point body_last_tile(const Body *body) {
    return tile_under((Point){body->at.x + body->half.x - 1, body_feet(body) - 1});
}

// Whether any of it is straight above or below a platform that has this top left corner.
static inline bool body_is_in_line_with(const Body *body, const Platform *platform, Point corner) {
    return body->at.x + body->half.x > corner.x &&
           body->at.x - body->half.x < corner.x + platform->width * TILE_UNITS;
}

static inline bool bodies_overlap(const Body *a, const Body *b) {
    return abs(a->at.x - b->at.x) < a->half.x + b->half.x &&
           abs(a->at.y - b->at.y) < a->half.y + b->half.y;
}
