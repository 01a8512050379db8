// The one collision module, for both views and every body. Whatever moves meets the tiles through
// sweep_end or sweep_ahead, and both of those are free_distance in collision.c.
#pragma once

#include "underheel/content/monsters.h"
#include "underheel/physics/body.h"

enum {
    STOMP_DEPTH_UNITS = TILE_UNITS * 5 / 16,
    // The tiles that stop a body.
    BLOCKS_HERO = TILE_IS_SOLID | TILE_IS_ONE_WAY,
    BLOCKS_MONSTER = TILE_IS_SOLID | TILE_IS_ONE_WAY | TILE_IS_DOOR,
    // Stops a monster between two tiles. One that has set out gets through a door that slams.
    BLOCKS_STEP = BLOCKS_MONSTER & ~TILE_IS_DOOR,
    BLOCKS_MISSILE = TILE_IS_SOLID | TILE_IS_DOOR,
    // The tiles that no monster or thing is ever inside.
    OBSTACLES = TILE_IS_SOLID | TILE_IS_DOOR,
};

typedef enum {
    CONTACT_APART,
    CONTACT_HERO_IS_HIT,
    CONTACT_HERO_STRIKES,
} Contact;

// The hero strikes by moving into one of the monster's `weak` sides. Any other touch is a hit.
Contact collide(const Body *hero, const Body *monster, Sides weak);

// Only top-down view has pits. In side view a tile with no ground is just air.
static inline bool tile_is_pit(const Grid *grid, Point tile) {
    return grid_is(grid, tile, TILE_IS_HOLE);
}

// Whether a foot in this tile has no ground: in top-down view it is a pit, and in side view nothing
// below it holds a body that `blocks` stops. Every question about missing ground is asked here.
__attribute__((always_inline)) static inline bool check_fall(const Grid *grid, Point tile,
                                                             TileFlags blocks) {
    if (grid->view == VIEW_TOP) {
        return tile_is_pit(grid, tile);
    }
    const TileFlags below = grid_flags(grid, point_step(tile, DIRECTION_DOWN, 1));
    if ((below & blocks) != 0) {
        return false;
    }
    const bool is_top_rung =
        (below & TILE_IS_CLIMBABLE) != 0 && !grid_is(grid, tile, TILE_IS_CLIMBABLE);
    return !is_top_rung || (blocks & TILE_IS_ONE_WAY) == 0;
}

// The moving platform that a body's feet are on. NULL if there is none, or tiles hold it too.
const Platform *platform_under(const Grid *grid, const Body *body);
// How far a body that is on the platform can walk this way before its leading foot is off it.
int platform_units_ahead(const Platform *platform, const Body *body, Direction direction);

// Side view: check_fall for a body's leading foot, after a step of this many units. A rider's
// ground is its platform, and no other's is.
static inline bool check_fall_ahead(const Grid *grid, const Body *body, Direction direction,
                                    int step_units, TileFlags blocks) {
    const Platform *platform = body->meets_platforms ? platform_under(grid, body) : NULL;
    return platform != NULL
               ? platform_units_ahead(platform, body, direction) < step_units
               : check_fall(grid, body_leading_foot_tile(body, direction, step_units), blocks);
}

// Whether a monster may enter this tile: it is no wall, shut door or pit.
static inline bool tile_is_floor(const Grid *grid, Point tile) {
    return !grid_is(grid, tile, NOT_FLOOR);
}

typedef struct {
    Point at;
    bool stopped_x;
    bool stopped_y;
} Sweep;

// Where a box of any size ends when it moves any distance against the tiles, X then Y. Moving
// platforms stop it as one-way tiles do.
Point sweep_end(const Grid *grid, const Body *body, Point offset, TileFlags blocks);

// The same, with what stopped it. It is inline because a Sweep is slow to return from a call.
static inline Sweep sweep_box(const Grid *grid, const Body *body, Point offset, TileFlags blocks) {
    const Point at = sweep_end(grid, body, offset, blocks);
    return (Sweep){.at = at,
                   .stopped_x = at.x != body->at.x + offset.x,
                   .stopped_y = at.y != body->at.y + offset.y};
}

// The same in one direction: how many of those units it can go.
int sweep_ahead(const Grid *grid, const Body *body, Direction direction, int units,
                TileFlags blocks);

// Sweeps a body the way that it faces, never past the next tile's centre. True if it gets there.
__attribute__((always_inline)) static inline bool body_advance(Body *body, const Grid *grid,
                                                               int speed, TileFlags blocks) {
    const int to_centre = body_units_to_centre(body);
    int units = int_min(speed, to_centre);
    // Only new tiles can stop it, so most steps are spared the call.
    if (body_may_enter_tiles(body, units)) {
        units = sweep_ahead(grid, body, body->facing, units, blocks);
    }
    body->at = point_step(body->at, body->facing, units);
    return units == to_centre;
}

// Whether a box overlaps a tile with any of the flags.
bool box_touches(const Grid *grid, const Body *body, TileFlags flags);
// Whether the hero could wait in this tile for ever, as far as the tiles go.
bool tile_is_safe(const Grid *grid, Point tile);
// Top-down view: whether the hero can walk through it without a hop.
bool tile_is_walkable(const Grid *grid, Point tile);
