#include "underheel/bot/prey.h"

#include "bot/lure.h"
#include "underheel/game/combat/contact.h"
#include "underheel/game/foresight.h"
#include "underheel/physics/collision.h"

enum {
    BODY_COST_TICKS = 50,
    STRONG_SIDE_COST_TICKS = 12,
    UNDERNEATH_COST_TICKS = 24,
    FRONT_COST_TICKS = 8,
    BEAM_COST_TICKS = 20,
    REAPER_COST_TICKS = 20,
    FRONT_TILES = 3,
    AMBUSH_TILES = 12,
    PERCH_TILES = 5,
    THROW_TILES = 6,
    THROW_PENALTY_TICKS = 60,
    LAST_RESORT_TICKS = 1000,
};

const Monster *prey_find(const World *world, const Goal *goal) {
    for (int i = 0; i < world->monster_count; i++) {
        if (world->monsters[i].id == goal->prey_id) {
            return &world->monsters[i];
        }
    }
    return NULL;
}

Body prey_struck_part(const Monster *monster) {
    Body parts[TRAIN_MAX_LENGTH];
    return parts[monster_parts(monster, parts) - 1];
}

Sides prey_lasting_weak_sides(const World *world, const Monster *monster) {
    Monster calm = *monster;
    calm.mood = monster->mood == MOOD_STUNNED ? MOOD_STUNNED : MOOD_ROAMING;
    return contact_weak_sides(world, own_hero(world), &calm);
}

int prey_column_after(const Monster *monster, int ticks) {
    const Body *body = &monster->body;
    return tile_line(point_step(body->at, body->facing, monster_speed(monster) * ticks).x);
}

// The side of a part that faces this way from it.
static Side side_towards(const Monster *monster, const Body *part, Direction way) {
    const Direction gaze = monster_gaze_going(monster, part->facing);
    if (way == gaze) {
        return SIDE_FRONT;
    }
    return way == direction_opposite(gaze) ? SIDE_BACK : SIDE_FLANKS;
}

static void propose_hunt(Candidates *candidates, const Monster *monster, Point tile,
                         int penalty_ticks) {
    candidates_add(candidates, (Goal){.kind = GOAL_HUNT, .tile = tile, .prey_id = monster->id},
                   penalty_ticks);
}

// An optional goal stays so.
static int worse_by(int penalty_ticks, int ticks) {
    return penalty_ticks < 0 ? int_min(penalty_ticks + ticks, -1) : penalty_ticks + ticks;
}

void prey_propose_head_on(Candidates *candidates, const Monster *monster, int penalty_ticks) {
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
                propose_hunt(candidates, monster, mouth, worse_by(penalty_ticks, i * BEAT_TICKS));
            }
        }
    }
}

static void propose_top_down(Candidates *candidates, const World *world, const Monster *monster,
                             int penalty_ticks) {
    const Body target = prey_struck_part(monster);
    const Point tile = body_tile(&target);
    const Sides weak = prey_lasting_weak_sides(world, monster);
    if (weak == SIDE_FLANKS) {
        propose_ambush(candidates, world, monster, penalty_ticks);
        return;
    }
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const Side side = side_towards(monster, &target, way);
        // A gaze that goes round will soon look elsewhere.
        if ((weak & side) != 0 || side == SIDE_FLANKS || monster_has(monster, TRAIT_SWIVELS)) {
            propose_hunt(candidates, monster, point_step(tile, way, 1),
                         worse_by(penalty_ticks, (weak & side) != 0 ? 0 : STRONG_SIDE_COST_TICKS));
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
                             worse_by(penalty_ticks, across == 0 ? UNDERNEATH_COST_TICKS : 0));
            }
        }
    }
}

void prey_propose(Candidates *candidates, const World *world, const Monster *monster,
                  int penalty_ticks) {
    if (world->grid.view == VIEW_TOP) {
        propose_top_down(candidates, world, monster, penalty_ticks);
    } else {
        propose_side_view(candidates, world, monster, penalty_ticks);
    }
}

void prey_propose_throw(Candidates *candidates, const World *world, const Monster *monster,
                        int penalty_ticks) {
    const GearKind item = gear_base_of(own_hero(world)->item);
    if ((item != GEAR_BOOMERANG && item != GEAR_BARREL) || own_hero(world)->recharge_ticks > 0 ||
        monster->mood == MOOD_STUNNED ||
        monster_has(monster, TRAIT_SHIELDED | TRAIT_BOSS | TRAIT_UNKILLABLE)) {
        return;
    }
    const Point tile = body_foot_tile(&monster->body);
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const bool can_aim = world->grid.view == VIEW_TOP || direction_is_horizontal(way);
        const int lane = can_aim ? int_min(foresee_lane(world, tile, way), THROW_TILES) : 0;
        for (int tiles = 2; tiles <= lane; tiles++) {
            propose_hunt(candidates, monster, point_step(tile, way, tiles),
                         worse_by(penalty_ticks, 2 * BEAT_TICKS * tiles));
        }
    }
}

void prey_propose_for_carrier(Candidates *candidates, const World *world, const Monster *carrier) {
    if (monster_has(carrier, TRAIT_GUARDED) && carrier->mood != MOOD_STUNNED) {
        lure_propose(candidates, world, carrier);
        return;
    }
    if (!lure_propose_release(candidates, &world->grid, carrier)) {
        prey_propose(candidates, world, carrier, 0);
    }
    prey_propose_throw(candidates, world, carrier, THROW_PENALTY_TICKS);
    // With no weak side in reach, it at least keeps near.
    prey_propose_head_on(candidates, carrier, LAST_RESORT_TICKS);
}

static void add_body_costs(Route *route, const World *world, const Monster *monster) {
    const bool strikes = route->graph.belief->habits.fighting != FIGHTING_THROWS;
    const Sides weak = strikes ? prey_lasting_weak_sides(world, monster) : 0;
    Body parts[TRAIN_MAX_LENGTH];
    const int count = monster_parts(monster, parts);
    for (int i = 0; i < count; i++) {
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            const Side side = side_towards(monster, &parts[i], direction_opposite(way));
            const bool is_eaten = (weak & side) != 0 && (i == count - 1 || side == SIDE_BACK);
            route_add_cost_going(route, body_tile(&parts[i]), way,
                                 is_eaten ? BEAT_TICKS : BODY_COST_TICKS);
        }
    }
}

static void add_front_costs(Route *route, const World *world, const Monster *monster) {
    Point path[FRONT_TILES];
    const int length = foresee_path(world, monster, path, FRONT_TILES);
    for (int i = 0; i < length; i++) {
        route_add_cost(route, path[i], FRONT_COST_TICKS);
    }
}

static void add_beam_costs(Route *route, const World *world, const Monster *monster) {
    const Point tile = body_tile(&monster->body);
    const int lane = int_min(foresee_lane(world, tile, monster_gaze(monster)), BEAM_TILES);
    for (int tiles = 1; tiles <= lane; tiles++) {
        route_add_cost(route, point_step(tile, monster_gaze(monster), tiles), BEAM_COST_TICKS);
    }
}

static void add_reaper_costs(Route *route, const Monster *reaper) {
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            route_add_cost(route, point_add(body_tile(&reaper->body), (Point){x, y}),
                           REAPER_COST_TICKS);
        }
    }
}

void prey_add_costs(Route *route, const World *world, const Monster *monster) {
    if (monster_has(monster, TRAIT_HAUNTS)) {
        if (torch_is_out(world)) {
            add_reaper_costs(route, monster);
        }
        return;
    }
    if (world->grid.view == VIEW_SIDE || monster->mood == MOOD_STUNNED) {
        return;
    }
    add_body_costs(route, world, monster);
    const bool looks_back = world_event(world)->reverses_gazes && monster->swivels != 0;
    if (monster_has(monster, TRAIT_BACKWARDS) == looks_back) {
        add_front_costs(route, world, monster);
    }
    if (monster_has(monster, TRAIT_BEAMS)) {
        add_beam_costs(route, world, monster);
    }
}
