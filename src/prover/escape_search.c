#include "prover/escape_search.h"

#include <limits.h>

#include "underheel/base/hash.h"

// Beyond this, a jump is likelier to help than more walking.
enum { WALKING_NODES = 128 };

// Of the hero's safe tile, the open gates and the keys. Waiting there undoes every other change.
static uint64_t safe_tile_hash(const Simulation *simulation, KeySet missing_keys) {
    const int cell = grid_index(simulation->grid, body_tile(&simulation->runner.body));
    return hash_finish(tile_changes_hash_gates(&simulation->changes) +
                       ((uint64_t)cell << MOST_KEYS) + missing_keys);
}

// A tile that can be escaped without a key can be escaped with it.
static bool is_known_to_escape(const EscapeSearch *escapes, const Simulation *simulation) {
    for (unsigned missing = 0; missing < 1U << simulation->key_count; missing++) {
        if ((missing & simulation->missing_keys) == simulation->missing_keys &&
            hash_set_has(&escapes->escapable, safe_tile_hash(simulation, (KeySet)missing))) {
            return true;
        }
    }
    return false;
}

// The simulation is in the node's state.
static bool has_escaped(const EscapeSearch *escapes, const Node *node) {
    return node->outcome == OUTCOME_ARRIVED ||
           (node->is_safe && is_known_to_escape(escapes, escapes->search.simulation));
}

// A state with tiles still crumbling is skipped: its answer may change once their timers run out.
static void cache_answer(HashSet *safe_tiles, const Search *search, int node) {
    if (search->nodes[node].is_safe) {
        search_restore(search, node);
        if (search->simulation->changes.timed_count == 0) {
            hash_set_add(safe_tiles,
                         safe_tile_hash(search->simulation, search->simulation->missing_keys));
        }
    }
}

void escape_search_free(EscapeSearch *escapes) {
    search_free(&escapes->search);
    hash_set_free(&escapes->escapable);
    hash_set_free(&escapes->inescapable);
}

void escape_search_note_route(EscapeSearch *escapes, const Search *search, int node) {
    for (int i = search->nodes[node].parent; i != NO_NODE; i = search->nodes[i].parent) {
        cache_answer(&escapes->escapable, search, i);
    }
}

static void begin(Search *search, Precision precision) {
    Simulation *simulation = search->simulation;
    search_begin(search, precision);
    if (search->nodes[0].is_safe && precision >= PRECISION_ALL_MOVES) {
        // A player can shuffle to the middle of a tile, though no hold of 4 ticks may.
        simulation->runner = runner_in_tile(simulation->grid, body_tile(&simulation->runner.body));
        search_add_start(search);
    }
}

// It leaves the simulation as it found it.
static bool find_escape(EscapeSearch *escapes, Precision precision) {
    Search *search = &escapes->search;
    begin(search, precision);
    const int most_nodes = precision == PRECISION_WALKING ? WALKING_NODES : INT_MAX;
    const bool may_fall = !search->nodes[0].is_safe;
    bool found = false;
    int node = 0;
    while (!found && node != NO_NODE && node < most_nodes) {
        node = search_next(search);
        found = node != NO_NODE && has_escaped(escapes, &search->nodes[node]);
        if (found && precision != PRECISION_FREE_CRUMBLING) {
            escape_search_note_route(escapes, search, node);
        }
        found = found || (may_fall && search->has_fallen);
    }
    search_restore(search, 0);
    return found;
}

static Escape search_for_escape(EscapeSearch *escapes) {
    const Search *search = &escapes->search;
    for (Precision precision = PRECISION_WALKING; precision <= PRECISION_FINE; precision++) {
        if (find_escape(escapes, precision)) {
            return ESCAPE_POSSIBLE;
        }
    }
    const Simulation *simulation = search->simulation;
    const bool can_rule_out_quickly =
        simulation->has_crumbling && simulation->changes.timed_count == 0;
    const bool may_escape = !can_rule_out_quickly || find_escape(escapes, PRECISION_FREE_CRUMBLING);
    if (may_escape && find_escape(escapes, PRECISION_ALL_MOVES)) {
        return ESCAPE_POSSIBLE;
    }
    if (search->met_bound) {
        return ESCAPE_UNDECIDED;
    }
    for (int node = 0; node < search->node_count; node++) {
        cache_answer(&escapes->inescapable, search, node);
    }
    return ESCAPE_IMPOSSIBLE;
}

Escape escape_search_run(EscapeSearch *escapes) {
    Simulation *simulation = escapes->search.simulation;
    if (simulation_is_safe(simulation)) {
        if (is_known_to_escape(escapes, simulation)) {
            return ESCAPE_POSSIBLE;
        }
        if (hash_set_has(&escapes->inescapable,
                         safe_tile_hash(simulation, simulation->missing_keys))) {
            return ESCAPE_IMPOSSIBLE;
        }
        simulation_settle(simulation);
    }
    const Allowances usual = simulation->allowances;
    simulation->allowances.treads_plates = true;
    simulation->allowances.treads_spikes = true;
    const Escape escape = search_for_escape(escapes);
    simulation->allowances = usual;
    return escape;
}
