#include "underheel/bot/hunt.h"

#include "underheel/bot/lure.h"
#include "underheel/game/combat/contact.h"
#include "underheel/game/foresight.h"
#include "underheel/physics/collision.h"

enum {
    BODY_TOLL_TICKS = 24,
    FRONT_TOLL_TICKS = 6,
    FRONT_TILES = 3,
    AMBUSH_TILES = 12,
    PERCH_TILES = 5,
    THROW_TILES = 6,
    THROW_HANDICAP_TICKS = 60,
    LAST_RESORT_TICKS = 1000,

};

const Monster *hunt_find_prey(const World *world, const Errand *errand) {
    for (int i = 0; i < world->monster_count; i++) {
        if (world->monsters[i].id == errand->prey_id) {
            return &world->monsters[i];
        }
    }
    return NULL;
}

Body hunt_target(const Monster *monster) {
    Body parts[TRAIN_MAX_LENGTH];
    return parts[monster_parts(monster, parts) - 1];
}

static void wish_hunt(Wishes *wishes, const Monster *monster, Point tile, int handicap_ticks) {
    wishes_add(wishes, (Errand){.kind = ERRAND_HUNT, .tile = tile, .prey_id = monster->id},
               handicap_ticks);
}

// The mouths of the side passages that it is about to pass.
static void wish_ambush(Wishes *wishes, const World *world, const Monster *monster,
                        int handicap_ticks) {
    Point path[AMBUSH_TILES];
    const int length = foresee_path(world, monster, path, AMBUSH_TILES);
    for (int i = 1; i < length; i++) {
        const Direction side =
            direction_clockwise(direction_of(point_subtract(path[i], path[i - 1])));
        for (int sign = -1; sign <= 1; sign += 2) {
            const Point mouth = point_step(path[i], side, sign);
            const bool is_on_path = i + 1 < length && point_equals(mouth, path[i + 1]);
            if (tile_is_safe(&world->grid, mouth) && !is_on_path) {
                wish_hunt(wishes, monster, mouth, handicap_ticks + i * BEAT_TICKS);
            }
        }
    }
}

static void wish_top_down(Wishes *wishes, const World *world, const Monster *monster,
                          int handicap_ticks) {
    const Body target = hunt_target(monster);
    const Point tile = body_tile(&target);
    if (contact_weak_sides(world, own_hero(world), monster) == SIDE_FLANKS) {
        wish_ambush(wishes, world, monster, handicap_ticks);
        return;
    }
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        if (way != target.facing || monster->mood == MOOD_STUNNED) {
            wish_hunt(wishes, monster, point_step(tile, way, 1), handicap_ticks);
        }
    }
}

// Footholds on either side, a jump away, and lower down for one that flies.
static void wish_side_view(Wishes *wishes, const World *world, const Monster *monster,
                           int handicap_ticks) {
    const int gap = tile_line(monster->body.half.x) + 2;
    const int rows = monster_has(monster, TRAIT_FLIES) ? PERCH_TILES : 1;
    for (int across = -gap; across <= gap; across += gap) {
        for (int down = 0; down < rows; down++) {
            const Point tile = point_add(body_foot_tile(&monster->body), (Point){across, down});
            if (tile_is_safe(&world->grid, tile)) {
                wish_hunt(wishes, monster, tile,
                          handicap_ticks + (across == 0 ? BODY_TOLL_TICKS : 0));
            }
        }
    }
}

void hunt_wish(Wishes *wishes, const World *world, const Monster *monster, int handicap_ticks) {
    if (world->grid.view == VIEW_TOP) {
        wish_top_down(wishes, world, monster, handicap_ticks);
    } else {
        wish_side_view(wishes, world, monster, handicap_ticks);
    }
}

static void wish_for_throw(Wishes *wishes, const World *world, const Monster *monster) {
    const Point tile = body_foot_tile(&monster->body);
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const bool can_aim = world->grid.view == VIEW_TOP || direction_is_horizontal(way);
        const int lane = can_aim ? int_min(foresee_lane(world, tile, way), THROW_TILES) : 0;
        for (int tiles = 2; tiles <= lane; tiles++) {
            wish_hunt(wishes, monster, point_step(tile, way, tiles),
                      THROW_HANDICAP_TICKS + 2 * BEAT_TICKS * tiles);
        }
    }
}

void hunt_wish_for_carrier(Wishes *wishes, const World *world, const Monster *carrier) {
    if (monster_has(carrier, TRAIT_GUARDED) && carrier->mood != MOOD_STUNNED) {
        lure_wish(wishes, world, carrier);
        return;
    }
    hunt_wish(wishes, world, carrier, 0);
    if (own_hero(world)->item == GEAR_BOOMERANG &&
        !monster_has(carrier, TRAIT_SHIELDED | TRAIT_BOSS)) {
        wish_for_throw(wishes, world, carrier);
    }
    // Even a monster with no weak side in reach drops the key when it hits the hero.
    wish_hunt(wishes, carrier, body_foot_tile(&carrier->body), LAST_RESORT_TICKS);
}

void hunt_add_tolls(Route *route, const World *world, const Monster *monster) {
    if (world->grid.view == VIEW_SIDE || monster->mood == MOOD_STUNNED) {
        return;
    }
    Body parts[TRAIN_MAX_LENGTH];
    const int count = monster_parts(monster, parts);
    for (int i = 0; i < count; i++) {
        route_add_toll(route, body_tile(&parts[i]), BODY_TOLL_TICKS);
    }
    Point path[FRONT_TILES];
    const int length = foresee_path(world, monster, path, FRONT_TILES);
    for (int i = 0; i < length; i++) {
        route_add_toll(route, path[i], FRONT_TOLL_TICKS);
    }
}
