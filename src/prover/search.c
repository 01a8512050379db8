#include "prover/search.h"

#include <string.h>

#include "underheel/base/array.h"
#include "underheel/base/memory.h"

enum {
    STATES_PER_CELL = 1000,
    FEWEST_STATES = 400000,
    // Changes count against the bound by the memory that they take.
    CHANGES_PER_STATE = sizeof(Node) / sizeof(TileChange),
};

// Stores the simulation's state as a node. False if one with the same hash is stored.
static bool keep(Search *search, int parent, RouteStep step, SimulationOutcome outcome) {
    const Simulation *simulation = search->simulation;
    const uint64_t hash = state_hash(search->precision, simulation);
    if (!hash_set_add(&search->seen, outcome == OUTCOME_ARRIVED ? ~hash : hash)) {
        return false;
    }
    const TileChanges *changes = &simulation->changes;
    const Node node = (Node){.runner = runner_pack(&simulation->runner),
                             .missing_keys = simulation->missing_keys,
                             .is_safe = simulation_is_safe(simulation),
                             .outcome = (uint8_t)outcome,
                             .parent = parent,
                             .step = step,
                             .first_change = search->change_count,
                             .change_count = changes->count};
    ARRAY_APPEND(search->nodes, search->node_count, node);
    for (int i = 0; i < changes->count; i++) {
        ARRAY_APPEND(search->changes, search->change_count, changes->all[i]);
    }
    search->states_left -= 1 + changes->count / CHANGES_PER_STATE;
    search->state_count++;
    return true;
}

int search_state_bound(const Grid *grid) {
    return int_clamp(grid->width * grid->height * STATES_PER_CELL, FEWEST_STATES,
                     SEARCH_MOST_STATES);
}

void search_free(Search *search) {
    free(search->nodes);
    free(search->changes);
    hash_set_free(&search->seen);
    *search = (Search){0};
}

void search_begin(Search *search, Precision precision) {
    search->precision = precision;
    search->has_fallen = false;
    search->met_bound = false;
    search->node_count = 0;
    search->change_count = 0;
    // Never NULL, since a node with no changes still points into it.
    search->changes = array_make_room(search->changes, 0, sizeof(TileChange));
    search->parent = NO_NODE;
    search->move_count = 0;
    search->next_move = 0;
    search->crumbling = (CrumbleChoices){0};
    hash_set_clear(&search->seen);
    search_add_start(search);
}

void search_add_start(Search *search) {
    keep(search, NO_NODE, (RouteStep){0}, OUTCOME_MOVED);
}

void search_restore(const Search *search, int node) {
    const Node *saved = &search->nodes[node];
    Simulation *simulation = search->simulation;
    runner_unpack(&saved->runner, &simulation->runner);
    simulation->missing_keys = saved->missing_keys;
    if (saved->change_count > 0 || simulation->changes.count > 0) {
        tile_changes_replace(&simulation->changes, simulation->grid,
                             &search->changes[saved->first_change], saved->change_count);
    }
}

// False if every move from every node has been tried.
static bool find_untried_move(Search *search) {
    while (search->next_move == search->move_count) {
        if (search->parent + 1 == search->node_count) {
            return false;
        }
        if (search->nodes[++search->parent].outcome != OUTCOME_ARRIVED) {
            search_restore(search, search->parent);
            search->move_count = moves_to_try(search->precision, search->simulation, search->moves);
            search->next_move = 0;
        }
    }
    return true;
}

int search_next(Search *search) {
    while (find_untried_move(search)) {
        if (search->states_left <= 0) {
            search->met_bound = true;
            break;
        }
        const RouteStep step = search->moves[search->next_move];
        CrumbleChoices *crumbling =
            search->precision == PRECISION_FREE_CRUMBLING ? &search->crumbling : NULL;
        search_restore(search, search->parent);
        const SimulationOutcome outcome = simulation_play(search->simulation, step, crumbling);
        search->next_move += crumbling != NULL && crumble_choices_advance(crumbling) ? 0 : 1;
        if (outcome == OUTCOME_FELL) {
            search->has_fallen = true;
        } else if (outcome != OUTCOME_HURT && keep(search, search->parent, step, outcome)) {
            return search->node_count - 1;
        }
    }
    return NO_NODE;
}

int search_next_arrival(Search *search) {
    int node = search_next(search);
    while (node != NO_NODE && search->nodes[node].outcome != OUTCOME_ARRIVED) {
        node = search_next(search);
    }
    return node;
}

int search_again(Search *search, Precision precision) {
    search_restore(search, 0);
    search_begin(search, precision);
    return search_next_arrival(search);
}

int search_route(const Search *search, int node, RouteStep **route) {
    int count = 0;
    for (int i = node; search->nodes[i].parent != NO_NODE; i = search->nodes[i].parent) {
        count++;
    }
    *route = memory_zeroed((size_t)count, sizeof **route);
    for (int i = count - 1; i >= 0; i--, node = search->nodes[node].parent) {
        (*route)[i] = search->nodes[node].step;
    }
    StepList joined = {.steps = *route};
    for (int i = 0; i < count; i++) {
        step_list_append(&joined, (*route)[i]);
    }
    return joined.length;
}
