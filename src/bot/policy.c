#include "underheel/bot/policy.h"

#include <limits.h>

#include "bot/boarding.h"
#include "underheel/bot/prey.h"
#include "underheel/physics/collision.h"

static int units_to_danger(const World *world, Point at) {
    int units = INT_MAX;
    for (int i = 0; i < world->monster_count; i++) {
        units = int_min(units, point_walking_distance(at, world->monsters[i].body.at));
    }
    return units;
}

// The top-down step that ends nearest to the prey or, with none, furthest from any monster.
static Move step_by_sight(Point from_tile, const World *world, const Monster *prey) {
    const Direction back = direction_opposite(hero_body(own_hero(world))->facing);
    Move best = {0};
    int best_units = INT_MAX;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const Point tile = point_step(from_tile, way, 1);
        if (!tile_is_walkable(&world->grid, tile) || (prey == NULL && way == back)) {
            continue;
        }
        const int units = prey != NULL
                              ? point_walking_distance(tile_centre(tile), prey_struck_part(prey).at)
                              : -units_to_danger(world, tile_centre(tile));
        if (units < best_units) {
            best = move_step(VIEW_TOP, way);
            best_units = units;
        }
    }
    return best;
}

static Move chase(Point tile, const World *world, const Goal *goal) {
    const Monster *prey = prey_find(world, goal);
    const bool chases = prey != NULL && goal->kind == GOAL_HUNT && world->grid.view == VIEW_TOP;
    return chases ? step_by_sight(tile, world, prey) : (Move){0};
}

static Move follow(Point tile, const World *world, const Route *route, const Goal *goal) {
    const Runner *runner = &own_hero(world)->runner;
    const int ticks_left = route_ticks_left(route, tile);
    if (ticks_left > 0) {
        const Move move = route_move(route, tile);
        if (move.is_timed) {
            return boarding_choose(world, route, tile);
        }
        const bool must_rest = world->grid.view == VIEW_TOP && move.jumps != 0 &&
                               !runner_hop_is_ready(runner, hero_perks(own_hero(world)));
        return must_rest ? (Move){0} : move;
    }
    const bool acts = goal->kind == GOAL_ACT && ticks_left == 0;
    return acts ? (Move){.buttons = BUTTON_ACT} : chase(tile, world, goal);
}

static Move flee(Point tile, const World *world) {
    const Body *body = hero_body(own_hero(world));
    if (world->grid.view == VIEW_TOP) {
        return step_by_sight(tile, world, NULL);
    }
    const bool at_ledge =
        check_fall_ahead(&world->grid, body, body->facing, TILE_UNITS, BLOCKS_MONSTER);
    return at_ledge ? (Move){0} : move_step(VIEW_SIDE, body->facing);
}

Move policy_move_from(Point tile, Policy policy, const World *world, const Route *route,
                      const Goal *goal) {
    switch (policy) {
    case POLICY_FOLLOW:
        return follow(tile, world, route, goal);
    case POLICY_CHASE:
        return chase(tile, world, goal);
    case POLICY_FLEE:
        return flee(tile, world);
    default:
        return (Move){0};
    }
}

Move policy_next_move(Policy policy, const World *world, const Route *route, const Goal *goal) {
    return policy_move_from(move_foothold(&own_hero(world)->runner, &world->grid), policy, world,
                            route, goal);
}
