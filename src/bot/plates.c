#include "bot/plates.h"

#include "underheel/game/sight.h"
#include "underheel/level/flood.h"
#include "underheel/physics/collision.h"

enum {
    MOST_STEPS = 16,
    // Out of the monster's way, and near enough for the plate to work.
    NEAREST_WAIT_STEPS = 3,
    FURTHEST_WAIT_STEPS = SENSE_TILES - 2,
};

const Thing *plates_find(const World *world) {
    const Thing *plate = NULL;
    for (int i = world->things.count - 1; i >= 0; i--) {
        const Thing *thing = &world->things.all[i];
        if (thing->kind == THING_CHOICE && thing->spent) {
            return NULL;
        }
        plate = thing->kind == THING_CAGE_PLATE && !thing->spent ? thing : plate;
    }
    return world->grid.view == VIEW_TOP ? plate : NULL;
}

static const Monster *nearest_walker(const Flood *flood, const Crowd *crowd) {
    const Monster *nearest = NULL;
    int least_steps = MOST_STEPS + 1;
    for (int i = 0; i < crowd->monster_count; i++) {
        const Monster *monster = &crowd->monsters[i];
        const int steps = flood_steps(flood, body_tile(&monster->body));
        if (steps != FLOOD_UNREACHED && steps < least_steps && !monster->carries_key &&
            !monster_has(monster, TRAIT_FLIES) && !monster_is_halted(monster)) {
            nearest = monster;
            least_steps = steps;
        }
    }
    return nearest;
}

// The one nearest to the plate.
static bool find_shut_door(const Flood *flood, const Grid *grid, Point tile, Point *door) {
    bool is_found = false;
    while (flood_step_back(flood, &tile)) {
        if (grid_tile(grid, tile) == TILE_DOOR_SHUT) {
            *door = tile;
            is_found = true;
        }
    }
    return is_found;
}

// The last tile before the plate, on the way from this one.
static Point approach_from(const Flood *flood, Point tile) {
    while (flood_steps(flood, tile) > 1) {
        flood_step_back(flood, &tile);
    }
    return tile;
}

static void propose_waits(Candidates *candidates, const Flood *flood, const Grid *grid,
                          const Monster *walker, int penalty_ticks) {
    const Point approach = approach_from(flood, body_tile(&walker->body));
    for (int i = 0; i < flood->count; i++) {
        const Point tile = flood->tiles[i];
        const int steps = flood_steps(flood, tile);
        if (steps >= NEAREST_WAIT_STEPS && steps <= FURTHEST_WAIT_STEPS &&
            tile_is_safe(grid, tile) && !point_equals(approach_from(flood, tile), approach)) {
            candidates_add(candidates, (Goal){.kind = GOAL_WAIT, .tile = tile}, penalty_ticks);
        }
    }
}

const Monster *plates_propose(Candidates *candidates, const World *world, const Crowd *crowd,
                              const Thing *plate, int penalty_ticks) {
    const Grid *grid = &world->grid;
    Flood flood = flood_fill((FloodRule){.grid = grid,
                                         .start_tile = plate->tile,
                                         .max_steps = MOST_STEPS,
                                         .passes = tile_is_walkable,
                                         .goes_by_kind = true});
    const Monster *walker = nearest_walker(&flood, crowd);
    Point door = {0};
    if (walker != NULL && find_shut_door(&flood, grid, body_tile(&walker->body), &door)) {
        candidates_add(candidates, (Goal){.kind = GOAL_VISIT, .tile = door}, penalty_ticks);
    } else if (walker != NULL) {
        propose_waits(candidates, &flood, grid, walker, penalty_ticks);
    }
    flood_free(&flood);
    return walker;
}
