#include "prover/softlocks.h"

#include "prover/escape_search.h"
#include "prover/open_space.h"

typedef struct {
    Proof *proof;
    const Level *level;
    Simulation *simulation;
    bool has_gear;
    EscapeSearch escapes;
} SoftlockFinder;

// Whether the simulation's state is proved to be a softlock.
static bool is_stuck(SoftlockFinder *finder) {
    const Escape escape = escape_search_run(&finder->escapes);
    finder->proof->softlocks_undecided |= escape == ESCAPE_UNDECIDED;
    return escape == ESCAPE_IMPOSSIBLE;
}

static bool is_softlock(const SoftlockFinder *finder, Point tile) {
    return finder->proof->cell_reach[grid_index(&finder->level->grid, tile)] == CELL_SOFTLOCK;
}

static void mark_softlock(SoftlockFinder *finder, Point tile) {
    if (!is_softlock(finder, tile)) {
        finder->proof->cell_reach[grid_index(&finder->level->grid, tile)] = CELL_SOFTLOCK;
        finder->proof->softlock_count++;
    }
}

static void judge_place(SoftlockFinder *finder, Point tile) {
    if (is_stuck(finder)) {
        mark_softlock(finder, tile);
    }
}

static void finish_reach(SoftlockFinder *finder, Search *reach) {
    finder->simulation->cell_reach = finder->proof->cell_reach;
    while (search_next(reach) != NO_NODE) {
    }
    finder->simulation->cell_reach = NULL;
    finder->proof->softlocks_undecided |= reach->met_bound;
}

// A hero who is stuck ends up on safe ground, or on a spring for ever.
static void judge_reached(SoftlockFinder *finder, const Search *reach) {
    for (int i = 0; i < reach->node_count; i++) {
        const Node *node = &reach->nodes[i];
        if (node->is_safe && node->outcome != OUTCOME_ARRIVED) {
            search_restore(reach, i);
            judge_place(finder, tile_under(node->runner.at));
        } else if (node->outcome == OUTCOME_SPRUNG && finder->level->grid.view == VIEW_SIDE) {
            search_restore(reach, node->parent);
            simulation_play(finder->simulation, node->step, NULL);
            judge_place(finder, finder->simulation->spring_tile);
        }
    }
}

static bool could_hold_hero(const SoftlockFinder *finder, Point tile) {
    const Grid *grid = finder->simulation->grid;
    const TileKind kind = grid_tile(grid, tile);
    return kind == TILE_SPRING || (kind == TILE_SPIKES && finder->has_gear) ||
           (kind != TILE_EXIT && tile_is_safe(grid, tile));
}

// Tries each tile of the open space that the hero could stand on, with no lever pulled and no key.
// True if any is a softlock. They are marked only with gear, which could take the hero to any.
static bool judge_open_space(SoftlockFinder *finder) {
    const Level *level = finder->level;
    Simulation *simulation = finder->simulation;
    simulation_restart(simulation, level->info.start_tile);
    Flood space = open_space_around(simulation->grid, level->info.start_tile);
    bool found = false;
    // Furthest first: that is mostly nearest the exit, so each answer shortens the next search.
    for (int i = space.count - 1; i >= 0; i--) {
        const Point tile = space.tiles[i];
        if (!could_hold_hero(finder, tile) || is_softlock(finder, tile)) {
            continue;
        }
        simulation_restart(simulation, tile);
        if (is_stuck(finder)) {
            found = true;
            if (finder->has_gear) {
                mark_softlock(finder, tile);
            }
        }
    }
    flood_free(&space);
    return found;
}

// False if there are none.
static bool break_cracked_walls(Grid *grid) {
    const uint64_t digest_before = grid->digest;
    for (Point tile = {0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            if (grid_tile(grid, tile) == TILE_CRACKED_WALL) {
                grid_put_tile(grid, tile, TILE_FLOOR);
            }
        }
    }
    return grid->digest != digest_before;
}

static void judge_with_gear(SoftlockFinder *finder) {
    judge_open_space(finder);
    if (break_cracked_walls(finder->simulation->grid)) {
        hash_set_clear(&finder->escapes.inescapable);
        // In side view a wall may have been a step.
        if (finder->level->grid.view == VIEW_SIDE) {
            hash_set_clear(&finder->escapes.escapable);
        }
        judge_open_space(finder);
    }
}

static void judge_exact_reach(SoftlockFinder *finder, Search *reach) {
    search_restore(reach, 0);
    search_begin(reach, PRECISION_EXACT);
    finish_reach(finder, reach);
    judge_reached(finder, reach);
}

void softlocks_find(Proof *proof, const Level *level, ProofDepth depth, Search *reach, int arrival,
                    int max_states) {
    SoftlockFinder finder = {
        .proof = proof,
        .level = level,
        .has_gear = depth == PROVE_NO_SOFTLOCKS_WITH_GEAR,
        .simulation = reach->simulation,
        .escapes.search = {.simulation = reach->simulation, .states_left = max_states}};
    finish_reach(&finder, reach);
    escape_search_note_route(&finder.escapes, reach, arrival);
    judge_reached(&finder, reach);
    if (finder.has_gear) {
        judge_with_gear(&finder);
    } else if (reach->precision < PRECISION_EXACT && judge_open_space(&finder)) {
        // The hero would be stuck somewhere that a closer search might yet reach.
        judge_exact_reach(&finder, reach);
    }
    proof->state_count += finder.escapes.search.state_count;
    escape_search_free(&finder.escapes);
}
