#include "bot/lure.h"

#include "underheel/bot/move.h"
#include "underheel/game/surroundings/doors.h"
#include "underheel/physics/collision.h"
#include "underheel/physics/top_down.h"

enum {
    DOOR_SEARCH_TILES = 32,
    SHADOW_TILES = 2,
    SHADOW_PENALTY_TICKS = 40,
};

static void propose_if_safe(Candidates *candidates, const Grid *grid, Goal goal,
                            int penalty_ticks) {
    if (tile_is_safe(grid, goal.tile)) {
        candidates_add(candidates, goal, penalty_ticks);
    }
}

static void propose_behind_doors(Candidates *candidates, const Grid *grid, const Monster *boss) {
    for (int across = -DOOR_SEARCH_TILES; across <= DOOR_SEARCH_TILES; across++) {
        const Point door = point_add(body_foot_tile(&boss->body), (Point){across, 0});
        const TileKind kind = grid_tile(grid, door);
        if (kind == TILE_DOOR_OPEN || kind == TILE_DOOR_SHUT) {
            const Goal goal = {.kind = kind == TILE_DOOR_SHUT ? GOAL_WAIT : GOAL_ACT,
                               .tile = {door.x + int_sign(across) * DOOR_REACH_TILES, door.y},
                               .prey_id = boss->id};
            propose_if_safe(candidates, grid, goal, 2 * BEAT_TICKS * abs(across));
        }
    }
}

static void propose_to_shadow(Candidates *candidates, const World *world, const Monster *boss) {
    const Point behind =
        point_step(hero_tile(own_hero(world)), hero_body(own_hero(world))->facing, -1);
    Point door;
    if (grid_tile(&world->grid, behind) == TILE_DOOR_OPEN &&
        doors_in_reach(world, own_hero(world), &door) && point_equals(door, behind)) {
        candidates_add(
            candidates,
            (Goal){.kind = GOAL_ACT, .tile = hero_tile(own_hero(world)), .is_in_passing = true}, 0);
    }
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const Goal shadow = {.kind = GOAL_WAIT,
                             .tile = point_step(body_tile(&boss->body), way, SHADOW_TILES),
                             .prey_id = boss->id};
        if (way != boss->body.facing) {
            propose_if_safe(candidates, &world->grid, shadow, SHADOW_PENALTY_TICKS);
        }
    }
}

void lure_propose(Candidates *candidates, const World *world, const Monster *boss) {
    if (world->grid.view == VIEW_SIDE) {
        propose_behind_doors(candidates, &world->grid, boss);
    } else {
        propose_to_shadow(candidates, world, boss);
    }
}

bool lure_propose_release(Candidates *candidates, const Grid *grid, const Monster *monster) {
    const Point tile = body_tile(&monster->body);
    const Point door = point_step(tile, monster->body.facing, 1);
    Direction exits[DIRECTION_COUNT];
    if (grid->view != VIEW_TOP || grid_tile(grid, door) != TILE_DOOR_SHUT ||
        top_down_exits(grid, tile, monster->body.facing, true, exits) > 0) {
        return false;
    }
    // From as far off as it can, since the monster comes straight out.
    for (int y = -DOOR_REACH_TILES; y <= DOOR_REACH_TILES; y++) {
        for (int x = -DOOR_REACH_TILES; x <= DOOR_REACH_TILES; x++) {
            const Goal opening = {.kind = GOAL_ACT, .tile = point_add(door, (Point){x, y})};
            if (point_distance(opening.tile, door) == DOOR_REACH_TILES) {
                propose_if_safe(candidates, grid, opening, 0);
            }
        }
    }
    return true;
}
