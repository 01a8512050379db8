#include "underheel/prover/prover.h"

#include "prover/open_space.h"
#include "prover/softlocks.h"
#include "underheel/base/memory.h"

enum {
    GENERATOR_STATES_PER_CELL = 16,
    GENERATOR_FEWEST_STATES = 20000,
};

// The search for a route and the search for softlocks may each take this many.
static int state_bound(const Grid *grid, ProofDepth depth) {
    const int cells = grid->width * grid->height;
    return depth == PROVE_NO_SOFTLOCKS_WITH_GEAR
               ? int_clamp(cells * GENERATOR_STATES_PER_CELL, GENERATOR_FEWEST_STATES,
                           SEARCH_MOST_STATES)
               : search_state_bound(grid);
}

// What walls alone rule out, with every lever pulled. VERDICT_UNDECIDED if nothing.
static Verdict judge_by_walls(const Level *level) {
    Simulation simulation = simulation_on_level(level);
    for (int i = 0; i < level->things.count; i++) {
        if (level->things.all[i].kind == THING_LEVER) {
            tile_changes_raise_gate(&simulation.changes, simulation.grid,
                                    level->things.all[i].target);
        }
    }
    Flood space = open_space_around(simulation.grid, level->info.start_tile);
    bool has_exit = false;
    for (int i = 0; i < space.count; i++) {
        simulation.has_key |= point_equals(space.tiles[i], simulation.key_tile);
        has_exit |= grid_tile(simulation.grid, space.tiles[i]) == TILE_EXIT;
    }
    flood_free(&space);
    simulation_free(&simulation);
    if (!simulation.has_key) {
        return VERDICT_KEY_OUT_OF_REACH;
    }
    return has_exit ? VERDICT_UNDECIDED : VERDICT_EXIT_OUT_OF_REACH;
}

static bool has_found_key(const Search *search) {
    for (int i = 0; i < search->node_count; i++) {
        if (search->nodes[i].has_key) {
            return true;
        }
    }
    return false;
}

// For when the coarse search has found no route. Sets `*arrival` if there is one.
static Verdict search_more_precisely(const Level *level, Search *search, int *arrival) {
    const Verdict by_walls = level->info.has_exit ? judge_by_walls(level) : VERDICT_NO_EXIT;
    if (by_walls != VERDICT_UNDECIDED) {
        return by_walls;
    }
    *arrival = search_again(search, PRECISION_FINE);
    if (*arrival != NO_NODE) {
        return VERDICT_FINISHABLE;
    }
    const bool may_finish = !search->simulation->has_crumbling ||
                            search_again(search, PRECISION_FREE_CRUMBLING) != NO_NODE;
    if (may_finish && search_again(search, PRECISION_ALL_MOVES) != NO_NODE) {
        // That route may not suit a hero who finds spring boots.
        *arrival = search_again(search, PRECISION_EXACT);
        return *arrival != NO_NODE ? VERDICT_FINISHABLE : VERDICT_UNDECIDED;
    }
    if (search->met_bound) {
        return VERDICT_UNDECIDED;
    }
    return has_found_key(search) ? VERDICT_EXIT_OUT_OF_REACH : VERDICT_KEY_OUT_OF_REACH;
}

static Proof prove(const Level *level, ProofDepth depth, Allowances allowances) {
    const Grid *grid = &level->grid;
    const int max_states = state_bound(grid, depth);
    Proof proof = {.cell_reach = memory_zeroed((size_t)grid->width * (size_t)grid->height, 1)};
    proof.cell_reach[grid_index(grid, level->info.start_tile)] = CELL_REACHED;

    Simulation simulation = simulation_on_level(level);
    simulation.cell_reach = proof.cell_reach;
    simulation.allowances = allowances;
    Search search = {.simulation = &simulation, .states_left = max_states};
    search_begin(&search, PRECISION_COARSE);
    int arrival = search_next_arrival(&search);
    proof.verdict =
        arrival != NO_NODE ? VERDICT_FINISHABLE : search_more_precisely(level, &search, &arrival);

    if (proof.verdict == VERDICT_FINISHABLE) {
        proof.route_length = search_route(&search, arrival, &proof.route);
        if (depth != PROVE_ROUTE) {
            softlocks_find(&proof, level, depth, &search, arrival, max_states);
        }
    }
    proof.state_count += search.state_count;
    search_free(&search);
    simulation_free(&simulation);
    return proof;
}

Proof prover_prove(const Level *level, ProofDepth depth) {
    return prove(level, depth, (Allowances){0});
}

Proof prover_prove_over_plates(const Level *level, ProofDepth depth) {
    return prove(level, depth, (Allowances){.treads_plates = true});
}

void proof_free(Proof *proof) {
    free(proof->route);
    free(proof->cell_reach);
    *proof = (Proof){.verdict = VERDICT_UNDECIDED};
}
