#include "prover/search.h"

#include <string.h>

#include "prover/platform_waits.h"
#include "underheel/base/array.h"
#include "underheel/base/memory.h"

enum {
    UNITS_PER_MOVE = PROOF_HOLD_TICKS + 2,
    UNITS_PER_CHANGE = 2,
    THINGS_PER_UNIT = 16,   // Of looking for a lever.
    PLATFORMS_PER_UNIT = 3, // In a tick.
    GUIDED_SHARE = 4,       // It may spend one part in this many of what is left.
};

// A coarse search has few states in a tile, so it needs no push to leave one.
static int rank(const Search *search) {
    return guide_steps_left(search->guide, search->simulation) +
           (search->precision > PRECISION_COARSE ? guide_visit(search->guide, search->simulation)
                                                 : 0);
}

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
                             .cue = simulation->cue,
                             .parent = parent,
                             .step = step,
                             .first_change = search->change_count,
                             .change_count = changes->count};
    ARRAY_APPEND(search->nodes, search->node_count, node);
    for (int i = 0; i < changes->count; i++) {
        ARRAY_APPEND(search->changes, search->change_count, changes->all[i]);
    }
    if (search->guide != NULL) {
        heap_push(&search->guided, (HeapEntry){rank(search), search->node_count - 1});
    }
    search->state_count++;
    return true;
}

void search_free(Search *search) {
    free(search->nodes);
    free(search->changes);
    heap_free(&search->guided);
    hash_set_free(&search->seen);
    *search = (Search){0};
}

static void begin(Search *search, Precision precision) {
    search->precision = precision;
    search->has_fallen = false;
    search->met_bound = false;
    search->node_count = 0;
    search->change_count = 0;
    // Never NULL, since a node with no changes still points into it.
    search->changes = array_make_room(search->changes, 0, sizeof(TileChange));
    search->guided.count = 0;
    search->next_node = 0;
    search->next_puller = 0;
    search->next_waiter = 0;
    search->move_count = 0;
    search->next_move = 0;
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
    simulation->cue = saved->cue;
    if (saved->change_count > 0 || simulation->changes.count > 0) {
        tile_changes_replace(&simulation->changes, simulation->grid,
                             &search->changes[saved->first_change], saved->change_count);
    }
}

static int take_untried_node(Search *search) {
    if (search->guide != NULL) {
        HeapEntry best;
        return heap_pop(&search->guided, &best) ? best.value : NO_NODE;
    }
    return search->next_node < search->node_count ? search->next_node++ : NO_NODE;
}

static int take_puller(Search *search) {
    const bool has_put_off_levers =
        search->precision == PRECISION_COARSE && search->simulation->things != NULL;
    return has_put_off_levers && search->next_puller < search->node_count ? search->next_puller++
                                                                          : NO_NODE;
}

// False if every node has tried its waits.
static bool find_untried_wait(Search *search) {
    _Static_assert((int)PLATFORM_WAITS_MAX <= (int)MOVES_MAX, "The waits fit among the moves.");
    const Simulation *simulation = search->simulation;
    while (simulation->runner.body.meets_platforms && search->precision == PRECISION_COARSE &&
           search->next_waiter < search->node_count) {
        search->parent = search->next_waiter++;
        const Node *node = &search->nodes[search->parent];
        const bool has_waited = node->step.buttons == 0 && node->cue != 0 &&
                                node->step.ticks > PROOF_HOLD_TICKS &&
                                node->runner.platform_number == 0;
        if (node->outcome != OUTCOME_ARRIVED && !has_waited) {
            search_restore(search, search->parent);
            search->move_count = platform_waits_list(simulation, search->moves);
            search->next_move = 0;
            return true;
        }
    }
    return false;
}

// False if every move from every node has been tried.
static bool find_untried_move(Search *search) {
    const Simulation *simulation = search->simulation;
    while (search->next_move == search->move_count) {
        const int untried = take_untried_node(search);
        search->parent = untried != NO_NODE ? untried : take_puller(search);
        if (search->parent == NO_NODE) {
            if (!find_untried_wait(search)) {
                return false;
            }
        } else if (search->nodes[search->parent].outcome != OUTCOME_ARRIVED) {
            search_restore(search, search->parent);
            budget_spend(search->budget, simulation->lever_gate_count / THINGS_PER_UNIT);
            search->move_count =
                untried != NO_NODE
                    ? moves_to_try(search->precision, simulation, search->moves)
                    : moves_to_pull_lever(search->precision, simulation, search->moves);
            search->next_move = 0;
        }
    }
    return true;
}

static int move_units(const Simulation *simulation, RouteStep step) {
    const int units = UNITS_PER_MOVE + UNITS_PER_CHANGE * simulation->changes.count;
    const int platforms = simulation->grid->platforms.count;
    if (platforms == 0) {
        return units;
    }
    const int ticks = platform_waits_are_undisturbed(simulation) ? PROOF_HOLD_TICKS : step.ticks;
    return units + ticks * (PLATFORMS_PER_UNIT + platforms) / PLATFORMS_PER_UNIT;
}

int search_next(Search *search) {
    while (find_untried_move(search)) {
        if (!budget_exceeds(search->budget, search->reserve_units)) {
            search->met_bound = true;
            break;
        }
        const RouteStep step = search->moves[search->next_move++];
        search_restore(search, search->parent);
        const SimulationOutcome outcome = simulation_play(search->simulation, step);
        budget_spend(search->budget, move_units(search->simulation, step));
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

void search_begin_guided(Search *search, Precision precision, Guide *guide) {
    const int64_t units = search->budget->units_left;
    search->reserve_units = units > 0 ? units - units / GUIDED_SHARE : 0;
    search->guide = guide;
    if (precision > PRECISION_COARSE) {
        guide_forget_visits(guide);
    }
    begin(search, precision);
}

void search_begin(Search *search, Precision precision) {
    search->reserve_units = 0;
    search->guide = NULL;
    begin(search, precision);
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
