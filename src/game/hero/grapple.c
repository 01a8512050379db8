#include "game/hero/grapple.h"

#include "underheel/base/array.h"
#include "underheel/game/foresight.h"
#include "underheel/physics/collision.h"

enum {
    GRAPPLE_SPEED = HALF_TILE_UNITS,
    GRAPPLE_RISE_TILES = 10,
};

// The furthest safe tile before the next wall.
static bool find_anchor_ahead(const World *world, const Hero *hero, Point *anchor) {
    const Direction way = hero_body(hero)->facing;
    for (int tiles = foresee_lane(world, hero_tile(hero), way); tiles > 0; tiles--) {
        *anchor = point_step(hero_tile(hero), way, tiles);
        if (tile_is_safe(&world->grid, *anchor)) {
            return true;
        }
    }
    return false;
}

// The lowest ledge overhead, or just to one side.
static bool find_anchor_above(const World *world, const Hero *hero, Point *anchor) {
    const int rise =
        int_min(foresee_lane(world, hero_tile(hero), DIRECTION_UP), GRAPPLE_RISE_TILES);
    const int asides[] = {0, 1, -1};
    for (int tiles = 1; tiles <= rise; tiles++) {
        const Point overhead = point_step(hero_tile(hero), DIRECTION_UP, tiles);
        for (int i = 0; i < COUNT_OF(asides); i++) {
            *anchor = point_step(overhead, hero_body(hero)->facing, asides[i]);
            if (tile_is_safe(&world->grid, *anchor)) {
                return true;
            }
        }
    }
    return false;
}

bool grapple_throw(const World *world, Hero *hero) {
    Point anchor;
    if (!(world->grid.view == VIEW_TOP ? find_anchor_ahead(world, hero, &anchor)
                                       : find_anchor_above(world, hero, &anchor))) {
        return false;
    }
    hero->grappling = true;
    hero->grapple_to = runner_in_tile(&world->grid, anchor).body.at;
    return true;
}

void grapple_pull(const Grid *grid, Hero *hero) {
    Body *body = &hero->runner.body;
    // Straight up the hero's own column first, so as not to catch on the ledge.
    Point to = hero->grapple_to;
    to.x = body->at.y == to.y ? to.x : tile_centre(body_tile(body)).x;
    const Point pull = {int_clamp(to.x - body->at.x, -GRAPPLE_SPEED, GRAPPLE_SPEED),
                        int_clamp(to.y - body->at.y, -GRAPPLE_SPEED, GRAPPLE_SPEED)};
    const Sweep sweep = sweep_box(grid, body, pull, TILE_IS_SOLID);
    hero->grappling =
        !point_equals(sweep.at, hero->grapple_to) && !sweep.stopped_x && !sweep.stopped_y;
    hero->runner = (Runner){.body = {.at = sweep.at,
                                     .was = body->at,
                                     .half = body->half,
                                     .facing = body->facing,
                                     .on_ground = !hero->grappling},
                            .hop_rest_ticks = hero->runner.hop_rest_ticks};
}
