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

// The first of these keys, or with none the wanted exit.
static Verdict name_missed(const Level *level, ExitChoice wanted, KeySet missing_keys,
                           const Simulation *simulation, Point *missed_tile) {
    if (missing_keys != 0) {
        *missed_tile = simulation->key_tiles[__builtin_ctz(missing_keys)];
        return VERDICT_KEY_OUT_OF_REACH;
    }
    *missed_tile = wanted == EXIT_FORK ? level->info.fork_tile : level->info.exit_tile;
    return VERDICT_EXIT_OUT_OF_REACH;
}

// What walls alone rule out, with every lever pulled. VERDICT_UNDECIDED if nothing.
static Verdict judge_by_walls(const Level *level, ExitChoice wanted, Point *missed_tile) {
    Simulation simulation = simulation_on_level(level);
    simulation.wanted_exit = wanted;
    for (int i = 0; i < level->things.count; i++) {
        if (level->things.all[i].kind == THING_LEVER) {
            tile_changes_raise_gate(&simulation.changes, simulation.grid,
                                    level->things.all[i].target);
        }
    }
    Flood space = open_space_around(simulation.grid, level->info.start_tile);
    bool has_exit = false;
    for (int i = 0; i < space.count; i++) {
        simulation.missing_keys &= (KeySet)~simulation_keys_at(&simulation, space.tiles[i]);
        has_exit |= simulation_is_wanted_exit(&simulation, space.tiles[i]);
    }
    const Verdict verdict =
        has_exit && simulation.missing_keys == 0
            ? VERDICT_UNDECIDED
            : name_missed(level, wanted, simulation.missing_keys, &simulation, missed_tile);
    flood_free(&space);
    simulation_free(&simulation);
    return verdict;
}

static KeySet fewest_missing_keys(const Search *search) {
    KeySet fewest = search->nodes[0].missing_keys;
    for (int i = 0; i < search->node_count; i++) {
        const KeySet missing = search->nodes[i].missing_keys;
        fewest = __builtin_popcount(missing) < __builtin_popcount(fewest) ? missing : fewest;
    }
    return fewest;
}

// For when the coarse search has found no route. Sets `*arrival` if there is one.
static Verdict search_more_precisely(const Level *level, Search *search, int *arrival,
                                     Point *missed_tile) {
    const ExitChoice wanted = search->simulation->wanted_exit;
    const Verdict by_walls =
        level->info.has_exit ? judge_by_walls(level, wanted, missed_tile) : VERDICT_NO_EXIT;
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
    return name_missed(level, wanted, fewest_missing_keys(search), search->simulation, missed_tile);
}

static ExitChoice exit_taken(const Level *level, const Search *search, int arrival) {
    return point_equals(tile_under(search->nodes[arrival].runner.at), level->info.fork_tile)
               ? EXIT_FORK
               : EXIT_FIRST;
}

// Goes on with the search, which mostly comes upon the other exit. Returns that exit if it does
// not.
static ExitChoice find_other_route(Proof *proof, const Level *level, Search *search, int arrival) {
    const ExitChoice taken = exit_taken(level, search, arrival);
    while (arrival != NO_NODE && exit_taken(level, search, arrival) == taken) {
        arrival = search_next_arrival(search);
    }
    if (arrival == NO_NODE) {
        return taken == EXIT_FORK ? EXIT_FIRST : EXIT_FORK;
    }
    proof->other_route.length = search_route(search, arrival, &proof->other_route.steps);
    return EXIT_EITHER;
}

// Afterwards `*wanted` is an exit that still needs a search of its own, or EXIT_EITHER for none.
static Proof prove_way(const Level *level, ProofDepth depth, Allowances allowances,
                       ExitChoice *wanted, int max_states) {
    const Grid *grid = &level->grid;
    Proof proof = {.cell_reach = memory_zeroed((size_t)grid->width * (size_t)grid->height, 1)};
    proof.cell_reach[grid_index(grid, level->info.start_tile)] = CELL_REACHED;

    Simulation simulation = simulation_on_level(level);
    simulation.cell_reach = proof.cell_reach;
    simulation.allowances = allowances;
    simulation.wanted_exit = *wanted;
    *wanted = EXIT_EITHER;
    Search search = {.simulation = &simulation, .states_left = max_states};
    search_begin(&search, PRECISION_COARSE);
    int arrival = search_next_arrival(&search);
    proof.verdict = arrival != NO_NODE
                        ? VERDICT_FINISHABLE
                        : search_more_precisely(level, &search, &arrival, &proof.missed_tile);

    if (proof.verdict == VERDICT_FINISHABLE) {
        proof.route_length = search_route(&search, arrival, &proof.route);
        if (level->info.has_fork && simulation.wanted_exit == EXIT_EITHER) {
            *wanted = find_other_route(&proof, level, &search, arrival);
        }
        if (depth != PROVE_ROUTE) {
            softlocks_find(&proof, level, depth, &search, arrival, max_states);
        }
    }
    proof.state_count += search.state_count;
    search_free(&search);
    simulation_free(&simulation);
    return proof;
}

static Proof prove(const Level *level, ProofDepth depth, Allowances allowances) {
    ExitChoice wanted = EXIT_EITHER;
    Proof proof = prove_way(level, depth, allowances, &wanted, state_bound(&level->grid, depth));
    if (wanted == EXIT_EITHER) {
        return proof;
    }
    Proof other =
        prove_way(level, PROVE_ROUTE, allowances, &wanted, state_bound(&level->grid, depth));
    other.state_count += proof.state_count;
    if (other.verdict != VERDICT_FINISHABLE) {
        proof_free(&proof);
        return other;
    }
    proof.state_count = other.state_count;
    proof.other_route = (StepList){.steps = other.route, .length = other.route_length};
    free(other.cell_reach);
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
    free(proof->other_route.steps);
    free(proof->cell_reach);
    *proof = (Proof){.verdict = VERDICT_UNDECIDED};
}
