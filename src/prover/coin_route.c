#include "prover/coin_route.h"

#include <string.h>

#include "underheel/base/array.h"
#include "underheel/base/memory.h"

enum {
    MOST_TRIES = 40,
    FINE_SHARE = 4,      // A fine leg may spend one part in this many of what is left.
    CELLS_PER_UNIT = 32, // Of a pass over the grid.
};

// Coins and keys of a higher rank are taken sooner.
typedef struct {
    Search *search;
    Simulation *simulation;
    int cell_count;
    uint8_t *first_ranks; // The simulation's `coin_ranks`, as each try begins.
    int key_ranks[MOST_KEYS];
    int coin_count;
    Precision finest;
    StepList route;
} CoinRoute;

static int coins_left(const CoinRoute *plan) {
    return plan->coin_count - plan->simulation->coins_taken;
}

// What the next leg may end on: MISSING_COIN, and keys. It sets the wanted rank.
static KeySet choose_targets(CoinRoute *plan) {
    Simulation *simulation = plan->simulation;
    int coin_rank = 0;
    for (int cell = 0; cell < plan->cell_count; cell++) {
        coin_rank = int_max(coin_rank, simulation->coin_ranks[cell]);
    }
    budget_spend(plan->search->budget, plan->cell_count / CELLS_PER_UNIT);
    int rank = coin_rank;
    for (int key = 0; key < simulation->key_count; key++) {
        rank = (simulation->missing_keys & 1U << key) != 0 ? int_max(rank, plan->key_ranks[key])
                                                           : rank;
    }
    unsigned targets = rank == coin_rank ? MISSING_COIN : 0;
    for (int key = 0; key < simulation->key_count; key++) {
        targets |= plan->key_ranks[key] == rank ? simulation->missing_keys & 1U << key : 0;
    }
    simulation->wanted_rank = rank;
    return (KeySet)targets;
}

// The last leg, which has no targets, ends at the exit. The rest end on safe ground.
static bool ends_leg(const Node *node, KeySet targets) {
    return targets == 0 ? node->outcome == OUTCOME_ARRIVED
                        : node->is_safe && (targets & ~node->missing_keys) != 0;
}

// It leaves the simulation as it found it.
static int search_leg(CoinRoute *plan, Precision precision, KeySet targets) {
    Search *search = plan->search;
    const int64_t units = search->budget->units_left;
    search_begin(search, precision);
    search->reserve_units = precision > PRECISION_COARSE ? units - units / FINE_SHARE : 0;
    int node = search_next(search);
    while (node != NO_NODE && !ends_leg(&search->nodes[node], targets)) {
        node = search_next(search);
    }
    search_restore(search, 0);
    return node;
}

// Plays the leg again, to take the coins that it passes.
static void add_leg(CoinRoute *plan, int node) {
    Simulation *simulation = plan->simulation;
    RouteStep *steps = NULL;
    const int length = search_route(plan->search, node, &steps);
    simulation->takes_coins = true;
    for (int i = 0; i < length; i++) {
        simulation_play(simulation, steps[i]);
        ARRAY_APPEND(plan->route.steps, plan->route.length, steps[i]);
    }
    simulation->takes_coins = false;
    search_restore(plan->search, node);
    free(steps);
}

static bool go(CoinRoute *plan, KeySet missing, KeySet targets) {
    Simulation *simulation = plan->simulation;
    int node = NO_NODE;
    simulation->missing_keys |= missing;
    for (Precision precision = PRECISION_COARSE; precision <= plan->finest && node == NO_NODE;
         precision++) {
        node = search_leg(plan, precision, targets);
    }
    if (node != NO_NODE) {
        add_leg(plan, node);
    }
    simulation->missing_keys &= (KeySet) ~(MISSING_COIN | MISSING_GOAL);
    return node != NO_NODE;
}

// The last coin is part of the way to the exit, since there may be no ground between them.
static bool go_to_end(CoinRoute *plan) {
    Simulation *simulation = plan->simulation;
    for (int cell = 0; cell < plan->cell_count; cell++) {
        if (simulation->coin_ranks[cell] != 0) {
            simulation->wanted_rank = simulation->coin_ranks[cell];
        }
    }
    return go(plan, coins_left(plan) > 0 ? MISSING_COIN : 0, 0);
}

static bool try_once(CoinRoute *plan) {
    Simulation *simulation = plan->simulation;
    simulation_restart(simulation, simulation->start_tile);
    memcpy(simulation->coin_ranks, plan->first_ranks, (size_t)plan->cell_count);
    simulation->coins_taken = 0;
    free(plan->route.steps);
    plan->route = (StepList){0};
    bool goes_on = true;
    while (goes_on && coins_left(plan) > 1) {
        goes_on = go(plan, MISSING_COIN | MISSING_GOAL, choose_targets(plan));
    }
    return goes_on && go_to_end(plan);
}

// False if that changes no order: nothing was left behind, or everything was.
static bool promote_those_left(CoinRoute *plan) {
    const Simulation *simulation = plan->simulation;
    for (int cell = 0; cell < plan->cell_count; cell++) {
        plan->first_ranks[cell] =
            (uint8_t)(plan->first_ranks[cell] + (simulation->coin_ranks[cell] != 0));
    }
    for (int key = 0; key < simulation->key_count; key++) {
        plan->key_ranks[key] += (simulation->missing_keys & 1U << key) != 0 ? 1 : 0;
    }
    return plan->route.length > 0 && (coins_left(plan) > 0 || simulation->missing_keys != 0);
}

static void rank_all_alike(CoinRoute *plan) {
    for (int cell = 0; cell < plan->cell_count; cell++) {
        plan->first_ranks[cell] = plan->simulation->grid->cells[cell].loot == LOOT_COIN;
    }
    for (int key = 0; key < MOST_KEYS; key++) {
        plan->key_ranks[key] = 1;
    }
}

static bool try_orders(CoinRoute *plan) {
    rank_all_alike(plan);
    for (int i = 0; i < MOST_TRIES && !budget_is_spent(plan->search->budget); i++) {
        if (try_once(plan)) {
            return true;
        }
        if (!promote_those_left(plan)) {
            break;
        }
    }
    return false;
}

bool coin_route_find(Search *search, StepList *route) {
    Simulation *simulation = search->simulation;
    const int cell_count = simulation->grid->width * simulation->grid->height;
    CoinRoute plan = {.search = search,
                      .simulation = simulation,
                      .cell_count = cell_count,
                      .first_ranks = memory_reserve((size_t)cell_count),
                      .coin_count = grid_count_loot(simulation->grid, LOOT_COIN)};
    simulation->coin_ranks = memory_reserve((size_t)cell_count);
    bool is_found = false;
    for (; plan.finest <= PRECISION_FINE && !is_found; plan.finest++) {
        is_found = try_orders(&plan);
    }
    if (is_found) {
        *route = plan.route;
    } else {
        free(plan.route.steps);
    }
    free(plan.first_ranks);
    free(simulation->coin_ranks);
    simulation->coin_ranks = NULL;
    return is_found;
}
