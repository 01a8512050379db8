#include "underheel/bot/hunt.h"

#include "bot/lure.h"
#include "underheel/game/combat/contact.h"
#include "underheel/game/foresight.h"
#include "underheel/physics/collision.h"

enum {
    BODY_COST_TICKS = 24,
    FRONT_COST_TICKS = 6,
    FRONT_TILES = 3,
    AMBUSH_TILES = 12,
    PERCH_TILES = 5,
    THROW_TILES = 6,
    THROW_PENALTY_TICKS = 60,
    LAST_RESORT_TICKS = 1000,
};

const Monster *hunt_find_prey(const World *world, const Goal *goal) {
    for (int i = 0; i < world->monster_count; i++) {
        if (world->monsters[i].id == goal->prey_id) {
            return &world->monsters[i];
        }
    }
    return NULL;
}

Body hunt_target(const Monster *monster) {
    Body parts[TRAIN_MAX_LENGTH];
    return parts[monster_parts(monster, parts) - 1];
}

static void propose_hunt(Candidates *candidates, const Monster *monster, Point tile,
                         int penalty_ticks) {
    candidates_add(candidates, (Goal){.kind = GOAL_HUNT, .tile = tile, .prey_id = monster->id},
                   penalty_ticks);
}

void hunt_propose_head_on(Candidates *candidates, const Monster *monster, int penalty_ticks) {
    propose_hunt(candidates, monster, body_foot_tile(&monster->body), penalty_ticks);
}

// The mouths of the side passages that it is about to pass.
static void propose_ambush(Candidates *candidates, const World *world, const Monster *monster,
                           int penalty_ticks) {
    Point path[AMBUSH_TILES];
    const int length = foresee_path(world, monster, path, AMBUSH_TILES);
    for (int i = 1; i < length; i++) {
        const Direction side =
            direction_clockwise(direction_of(point_subtract(path[i], path[i - 1])));
        for (int sign = -1; sign <= 1; sign += 2) {
            const Point mouth = point_step(path[i], side, sign);
            const bool is_on_path = i + 1 < length && point_equals(mouth, path[i + 1]);
            if (tile_is_safe(&world->grid, mouth) && !is_on_path) {
                propose_hunt(candidates, monster, mouth, penalty_ticks + i * BEAT_TICKS);
            }
        }
    }
}

static void propose_top_down(Candidates *candidates, const World *world, const Monster *monster,
                             int penalty_ticks) {
    const Body target = hunt_target(monster);
    const Point tile = body_tile(&target);
    if (contact_weak_sides(world, own_hero(world), monster) == SIDE_FLANKS) {
        propose_ambush(candidates, world, monster, penalty_ticks);
        return;
    }
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        if (way != target.facing || monster->mood == MOOD_STUNNED) {
            propose_hunt(candidates, monster, point_step(tile, way, 1), penalty_ticks);
        }
    }
}

// Footholds on either side, a jump away, and lower down for one that flies.
static void propose_side_view(Candidates *candidates, const World *world, const Monster *monster,
                              int penalty_ticks) {
    const int gap = tile_line(monster->body.half.x) + 2;
    const int rows = monster_has(monster, TRAIT_FLIES) ? PERCH_TILES : 1;
    for (int across = -gap; across <= gap; across += gap) {
        for (int down = 0; down < rows; down++) {
            const Point tile = point_add(body_foot_tile(&monster->body), (Point){across, down});
            if (tile_is_safe(&world->grid, tile)) {
                propose_hunt(candidates, monster, tile,
                             penalty_ticks + (across == 0 ? BODY_COST_TICKS : 0));
            }
        }
    }
}

void hunt_propose(Candidates *candidates, const World *world, const Monster *monster,
                  int penalty_ticks) {
    if (world->grid.view == VIEW_TOP) {
        propose_top_down(candidates, world, monster, penalty_ticks);
    } else {
        propose_side_view(candidates, world, monster, penalty_ticks);
    }
}

static void propose_for_throw(Candidates *candidates, const World *world, const Monster *monster) {
    const Point tile = body_foot_tile(&monster->body);
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const bool can_aim = world->grid.view == VIEW_TOP || direction_is_horizontal(way);
        const int lane = can_aim ? int_min(foresee_lane(world, tile, way), THROW_TILES) : 0;
        for (int tiles = 2; tiles <= lane; tiles++) {
            propose_hunt(candidates, monster, point_step(tile, way, tiles),
                         THROW_PENALTY_TICKS + 2 * BEAT_TICKS * tiles);
        }
    }
}

void hunt_propose_for_carrier(Candidates *candidates, const World *world, const Monster *carrier) {
    if (monster_has(carrier, TRAIT_GUARDED) && carrier->mood != MOOD_STUNNED) {
        lure_propose(candidates, world, carrier);
        return;
    }
    hunt_propose(candidates, world, carrier, 0);
    if (own_hero(world)->item == GEAR_BOOMERANG &&
        !monster_has(carrier, TRAIT_SHIELDED | TRAIT_BOSS)) {
        propose_for_throw(candidates, world, carrier);
    }
    // Even a monster with no weak side in reach drops the key when it hits the hero.
    hunt_propose_head_on(candidates, carrier, LAST_RESORT_TICKS);
}

void hunt_add_costs(Route *route, const World *world, const Monster *monster) {
    if (world->grid.view == VIEW_SIDE || monster->mood == MOOD_STUNNED) {
        return;
    }
    Body parts[TRAIN_MAX_LENGTH];
    const int count = monster_parts(monster, parts);
    for (int i = 0; i < count; i++) {
        route_add_cost(route, body_tile(&parts[i]), BODY_COST_TICKS);
    }
    Point path[FRONT_TILES];
    const int length = foresee_path(world, monster, path, FRONT_TILES);
    for (int i = 0; i < length; i++) {
        route_add_cost(route, path[i], FRONT_COST_TICKS);
    }
}
