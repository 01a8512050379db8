#include "prover/guide.h"

#include <string.h>

#include "underheel/base/memory.h"

enum {
    VISITS_PER_STEP = 2,  // So many more states in a tile count as one step further off.
    STEPS_PER_KEY = 1000, // A key outweighs any distance on a screen.
    SLOTS_PER_CELL = 4,
};

static bool may_open(const Grid *grid, Point tile) {
    return !grid_is(grid, tile, TILE_IS_SOLID) || grid_is(grid, tile, TILE_IS_FLEETING) ||
           grid_tile(grid, tile) == TILE_GATE_SHUT;
}

static Flood steps_to(const Grid *grid, Point tile) {
    return flood_fill((FloodRule){.grid = grid,
                                  .start_tile = tile,
                                  .max_steps = FLOOD_NO_LIMIT,
                                  .passes = may_open,
                                  .goes_by_kind = true});
}

Guide guide_create(const Simulation *simulation, Point goal_tile) {
    const Grid *grid = simulation->grid;
    Guide guide = {.to_goal = steps_to(grid, goal_tile),
                   .visit_slots = (size_t)grid->width * (size_t)grid->height * SLOTS_PER_CELL};
    guide.visits = memory_zeroed(guide.visit_slots, sizeof *guide.visits);
    for (int key = 0; key < simulation->key_count; key++) {
        guide.to_keys[key] = steps_to(grid, simulation->key_tiles[key]);
    }
    return guide;
}

void guide_free(Guide *guide) {
    flood_free(&guide->to_goal);
    for (int key = 0; key < MOST_KEYS; key++) {
        flood_free(&guide->to_keys[key]);
    }
    free(guide->visits);
}

void guide_forget_visits(Guide *guide) {
    memset(guide->visits, 0, guide->visit_slots * sizeof *guide->visits);
}

// The sky counts as the top row.
static Point hero_tile(const Simulation *simulation) {
    const Point tile = body_tile(&simulation->runner.body);
    return (Point){tile.x, int_max(tile.y, 0)};
}

int guide_steps_left(const Guide *guide, const Simulation *simulation) {
    const Point tile = hero_tile(simulation);
    const KeySet missing_keys = simulation->missing_keys;
    if (missing_keys == 0) {
        return flood_steps(&guide->to_goal, tile);
    }
    int nearest = FLOOD_NO_LIMIT;
    for (int key = 0; key < MOST_KEYS; key++) {
        if ((missing_keys & 1U << key) != 0) {
            nearest = int_min(nearest, flood_steps(&guide->to_keys[key], tile));
        }
    }
    return nearest + key_set_count(missing_keys) * STEPS_PER_KEY;
}

int guide_visit(Guide *guide, const Simulation *simulation) {
    const Point tile = hero_tile(simulation);
    const int progress = simulation->key_count - key_set_count(simulation->missing_keys) +
                         tile_changes_count_gates(&simulation->changes);
    uint16_t *visits = &guide->visits[grid_index(simulation->grid, tile) * SLOTS_PER_CELL +
                                      progress % SLOTS_PER_CELL];
    *visits = (uint16_t)int_min(*visits + 1, UINT16_MAX);
    return *visits / VISITS_PER_STEP;
}
