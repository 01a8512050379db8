#include "underheel/prover/prover.h"

#include "prover/coin_route.h"
#include "prover/reach.h"
#include "prover/softlocks.h"
#include "underheel/base/memory.h"

enum { GENERATOR_BUDGET_SHARE = 4 };

// The search for a way to one exit, or to either.
typedef struct {
    const Level *level;
    Proof proof;
    Search search;
    Guide guide;
} Attempt;

static Point wanted_tile(const Attempt *attempt) {
    const LevelInfo *info = &attempt->level->info;
    return attempt->search.simulation->wanted_exit == EXIT_FORK ? info->fork_tile : info->exit_tile;
}

static int search_guided(Attempt *attempt, Precision precision) {
    Simulation *simulation = attempt->search.simulation;
    simulation_restart(simulation, attempt->level->info.start_tile);
    search_begin_guided(&attempt->search, precision, &attempt->guide);
    return search_next_arrival(&attempt->search);
}

// An author is shown the route, so theirs is short. Others need only to know of one.
static int search_coarsely(Attempt *attempt, ProofDepth depth) {
    Search *search = &attempt->search;
    if (depth != PROVE_NO_SOFTLOCKS) {
        return search_guided(attempt, PRECISION_COARSE);
    }
    search_begin(search, PRECISION_COARSE);
    search->reserve_units = search->budget->units_left / 2;
    return search_next_arrival(search);
}

// Names the first key that is out of reach, or else a coin, or else the wanted exit.
static Verdict refuse(Attempt *attempt, const Reach *reach) {
    const Simulation *simulation = attempt->search.simulation;
    for (int cell = 0; cell < simulation->grid->width * simulation->grid->height; cell++) {
        attempt->proof.cell_reach[cell] = reach->cells[cell] ? CELL_REACHED : CELL_UNREACHED;
    }
    if (reach->missing_keys != 0) {
        attempt->proof.missed_tile = simulation->key_tiles[__builtin_ctz(reach->missing_keys)];
        return VERDICT_KEY_OUT_OF_REACH;
    }
    if (reach->coins_missed > 0) {
        attempt->proof.missed_tile = reach->missed_coin_tile;
        return VERDICT_COIN_OUT_OF_REACH;
    }
    attempt->proof.missed_tile = wanted_tile(attempt);
    return VERDICT_EXIT_OUT_OF_REACH;
}

// VERDICT_UNDECIDED unless there is certainly no way.
static Verdict try_to_refuse(Attempt *attempt) {
    if (!attempt->level->info.has_exit && attempt->level->info.goal == LEVEL_GOAL_EXIT) {
        return VERDICT_NO_EXIT;
    }
    Simulation *simulation = attempt->search.simulation;
    simulation_restart(simulation, attempt->level->info.start_tile);
    Reach reach = reach_find(simulation, (Grants){0}, attempt->search.budget);
    const Verdict verdict =
        reach.answer == REACH_NO_WAY ? refuse(attempt, &reach) : VERDICT_UNDECIDED;
    reach_free(&reach);
    return verdict;
}

// Gives the verdict, and returns the node that arrives, or NO_NODE.
static int decide(Attempt *attempt, ProofDepth depth) {
    int arrival = search_coarsely(attempt, depth);
    const Verdict refusal = arrival == NO_NODE ? try_to_refuse(attempt) : VERDICT_UNDECIDED;
    for (Precision precision = PRECISION_FINE;
         precision <= PRECISION_EXACT && arrival == NO_NODE && refusal == VERDICT_UNDECIDED;
         precision++) {
        arrival = search_guided(attempt, precision);
    }
    attempt->proof.verdict = arrival != NO_NODE ? VERDICT_FINISHABLE : refusal;
    return arrival;
}

// The exits stay locked, so that it goes past them.
static void mark_reach(Attempt *attempt) {
    Search *search = &attempt->search;
    simulation_restart(search->simulation, attempt->level->info.start_tile);
    search->simulation->missing_keys = MISSING_GOAL;
    search_begin(search, PRECISION_COARSE);
    search->reserve_units = search->budget->units_left / 2;
    search_next_arrival(search);
}

static void decide_with_coins(Attempt *attempt) {
    Proof *proof = &attempt->proof;
    StepList route = {0};
    proof->verdict = try_to_refuse(attempt);
    if (proof->verdict == VERDICT_UNDECIDED && coin_route_find(&attempt->search, &route)) {
        proof->verdict = VERDICT_FINISHABLE;
        proof->route = route.steps;
        proof->route_length = route.length;
    }
}

// Returns an exit that still needs a search of its own, or EXIT_EITHER for none.
static ExitChoice search_with_goal(Attempt *attempt) {
    Simulation *simulation = attempt->search.simulation;
    const bool has_other_exit =
        attempt->level->info.has_fork && simulation->wanted_exit == EXIT_EITHER;
    simulation->wanted_exit = has_other_exit ? EXIT_FIRST : simulation->wanted_exit;
    if (simulation->goal == LEVEL_GOAL_COINS) {
        decide_with_coins(attempt);
    } else {
        attempt->proof.verdict = try_to_refuse(attempt);
    }
    if (attempt->proof.verdict != VERDICT_FINISHABLE &&
        attempt->proof.verdict != VERDICT_UNDECIDED) {
        return EXIT_EITHER;
    }
    mark_reach(attempt);
    return has_other_exit ? EXIT_FORK : EXIT_EITHER;
}

static ExitChoice exit_taken(const Level *level, const Search *search, int arrival) {
    return point_equals(tile_under(search->nodes[arrival].runner.at), level->info.fork_tile)
               ? EXIT_FORK
               : EXIT_FIRST;
}

// Goes on with a coarse search, which mostly comes upon the other exit. Returns that exit if
// it does not.
static ExitChoice find_other_route(Proof *proof, const Level *level, Search *search, int arrival) {
    const ExitChoice taken = exit_taken(level, search, arrival);
    while (arrival != NO_NODE && exit_taken(level, search, arrival) == taken) {
        arrival = search->precision == PRECISION_COARSE ? search_next_arrival(search) : NO_NODE;
    }
    if (arrival == NO_NODE) {
        return taken == EXIT_FORK ? EXIT_FIRST : EXIT_FORK;
    }
    proof->other_route.length = search_route(search, arrival, &proof->other_route.steps);
    return EXIT_EITHER;
}

// Returns an exit that still needs a search of its own, or EXIT_EITHER for none.
static ExitChoice search_for_exit(Attempt *attempt, ProofDepth depth) {
    Proof *proof = &attempt->proof;
    const Level *level = attempt->level;
    const int arrival = decide(attempt, depth);
    if (arrival == NO_NODE) {
        return EXIT_EITHER;
    }
    proof->route_length = search_route(&attempt->search, arrival, &proof->route);
    if (attempt->search.simulation->wanted_exit != EXIT_EITHER) {
        return EXIT_EITHER;
    }
    const ExitChoice other = level->info.has_fork
                                 ? find_other_route(proof, level, &attempt->search, arrival)
                                 : EXIT_EITHER;
    if (depth != PROVE_ROUTE) {
        softlocks_find(proof, level, depth, &attempt->search, arrival, &attempt->guide);
    }
    return other;
}

// Afterwards `*wanted` is an exit that still needs a search of its own, or EXIT_EITHER for none.
static Proof prove_way(const Level *level, ProofTerms terms, ExitChoice *wanted, Budget *budget) {
    const Grid *grid = &level->grid;
    Simulation simulation = simulation_on_level(level);
    Attempt attempt = {.level = level,
                       .proof.cell_reach =
                           memory_zeroed((size_t)grid->width * (size_t)grid->height, 1),
                       .search = {.simulation = &simulation, .budget = budget}};
    Proof *proof = &attempt.proof;
    proof->cell_reach[grid_index(grid, level->info.start_tile)] = CELL_REACHED;
    simulation.cell_reach = proof->cell_reach;
    simulation.allowances.treads_plates = terms.treads_plates;
    simulation.wanted_exit = *wanted;
    attempt.guide = guide_create(&simulation, level->info.has_exit ? wanted_tile(&attempt)
                                                                   : level->info.start_tile);

    *wanted = level->info.goal == LEVEL_GOAL_EXIT ? search_for_exit(&attempt, terms.depth)
                                                  : search_with_goal(&attempt);
    proof->state_count += attempt.search.state_count;
    search_free(&attempt.search);
    guide_free(&attempt.guide);
    simulation_free(&simulation);
    return *proof;
}

Proof prover_prove_within(const Level *level, ProofTerms terms, Budget *budget) {
    ExitChoice wanted = EXIT_EITHER;
    Proof proof = prove_way(level, terms, &wanted, budget);
    if (wanted == EXIT_EITHER) {
        return proof;
    }
    Proof other = prove_way(level, terms, &wanted, budget);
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
    Budget budget = budget_for_level(&level->grid);
    budget.units_left /= depth == PROVE_NO_SOFTLOCKS_WITH_GEAR ? GENERATOR_BUDGET_SHARE : 1;
    return prover_prove_within(level, (ProofTerms){.depth = depth}, &budget);
}

void proof_free(Proof *proof) {
    free(proof->route);
    free(proof->other_route.steps);
    free(proof->cell_reach);
    *proof = (Proof){.verdict = VERDICT_UNDECIDED};
}
