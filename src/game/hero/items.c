#include "game/hero/items.h"

#include "game/surroundings/objects.h"
#include "game/surroundings/terrain.h"
#include "underheel/game/foresight.h"
#include "underheel/physics/collision.h"

enum {
    HOURGLASS_TICKS = 40,
    GRAPPLE_SPEED = HALF_TILE_UNITS,
    GRAPPLE_RISE_TILES = 10,
};

static bool use_brick(World *world, Hero *hero) {
    const Body *body = hero_body(hero);
    const bool in_air = world->grid.view == VIEW_SIDE && !body->on_ground;
    const Direction way = in_air ? DIRECTION_DOWN : body->facing;
    // A moving hero is already partly in the next tile.
    const Point next = point_step(hero_tile(hero), way, 1);
    return terrain_lay_brick(world, next) || (tile_is_floor(&world->grid, next) &&
                                              terrain_lay_brick(world, point_step(next, way, 1)));
}

static bool release(World *world, const Hero *hero, ObjectKind kind, Point at) {
    return objects_add(
        world,
        (NewObject){.kind = kind, .at = at, .facing = hero_body(hero)->facing, .owner = hero});
}

static bool use_boomerang(World *world, Hero *hero) {
    return release(world, hero, OBJECT_BOOMERANG, hero_body(hero)->at);
}

static bool use_bomb(World *world, Hero *hero) {
    return release(world, hero, OBJECT_BOMB, tile_centre(hero_tile(hero)));
}

static bool use_snare(World *world, Hero *hero) {
    return release(world, hero, OBJECT_SNARE, tile_centre(hero_tile(hero)));
}

static bool use_hourglass(World *world, Hero *hero) {
    (void)hero;
    for (int i = 0; i < world->monster_count; i++) {
        world->monsters[i].still_ticks = HOURGLASS_TICKS;
    }
    return true;
}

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

static bool use_grapple(World *world, Hero *hero) {
    Point anchor;
    if (!(world->grid.view == VIEW_TOP ? find_anchor_ahead(world, hero, &anchor)
                                       : find_anchor_above(world, hero, &anchor))) {
        return false;
    }
    hero->grappling = true;
    hero->grapple_to = runner_in_tile(&world->grid, anchor).body.at;
    return true;
}

void items_pull_grapple(const Grid *grid, Hero *hero) {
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

// Each is false if there was no room to use the item.
static bool (*const uses[GEAR_KIND_COUNT])(World *world, Hero *hero) = {
    [GEAR_BRICK] = use_brick, [GEAR_BOOMERANG] = use_boomerang,
    [GEAR_BOMB] = use_bomb,   [GEAR_HOURGLASS] = use_hourglass,
    [GEAR_SNARE] = use_snare, [GEAR_GRAPPLE] = use_grapple,
};

static void report_item(Tick tick, const Hero *hero, EventKind kind) {
    tick_report_hero(tick, hero,
                     (Event){.kind = kind, .gear = hero->item, .amount = hero->recharge_ticks});
}

void items_use(Tick tick, Hero *hero) {
    if (uses[hero->item] == NULL || hero->recharge_ticks > 0 ||
        !uses[hero->item](tick.world, hero)) {
        report_item(tick, hero, EVENT_ITEM_FAILED);
        return;
    }
    hero->recharge_ticks = gear_types[hero->item].recharge_seconds * TICKS_PER_SECOND;
    report_item(tick, hero, EVENT_ITEM_USED);
}
