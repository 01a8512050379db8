#include "prover/escape_search.h"

#include "prover/reach.h"
#include "underheel/base/array.h"
#include "underheel/base/hash.h"
#include "underheel/physics/collision.h"
#include "underheel/physics/riding.h"

// Of the hero's safe tile, the open gates and the keys. Waiting there undoes every other change.
static uint64_t safe_tile_hash(const Simulation *simulation, Point tile, KeySet missing_keys) {
    const int cell = grid_index(simulation->grid, tile);
    return hash_finish(tile_changes_hash_gates(&simulation->changes) +
                       ((uint64_t)cell << MOST_KEYS) + missing_keys);
}

// A tile that can be escaped without a key can be escaped with it.
static bool is_known_to_escape(const EscapeSearch *escapes, const Simulation *simulation) {
    const Point tile = body_tile(&simulation->runner.body);
    for (unsigned missing = simulation->missing_keys; missing < 1U << simulation->key_count;
         missing++) {
        if ((missing & simulation->missing_keys) == simulation->missing_keys &&
            hash_set_has(&escapes->known[ESCAPE_POSSIBLE],
                         safe_tile_hash(simulation, tile, (KeySet)missing))) {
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

// Most tiles that fail are wall, which is quick to see.
static bool is_place_to_wait(const Grid *grid, Point tile) {
    const TileKind kind = grid_tile(grid, tile);
    return kind != TILE_WALL && kind != TILE_EXIT && tile_is_safe(grid, tile);
}

// A tile whose neighbours are yet to be tried, but for the one that led to it.
typedef struct {
    Point tile;
    Direction way_back; // DIRECTION_COUNT for the first.
} WalkEnd;

// The hero can walk both ways between safe tiles that are side by side, so they share an answer.
static void cache_walk(HashSet *safe_tiles, const Simulation *simulation, Point first) {
    const Grid *grid = simulation->grid;
    const KeySet missing_keys = simulation->missing_keys;
    WalkEnd *ends = NULL;
    int count = 0;
    if (hash_set_add(safe_tiles, safe_tile_hash(simulation, first, missing_keys))) {
        ARRAY_APPEND(ends, count, (WalkEnd){first, DIRECTION_COUNT});
    }
    while (count > 0) {
        const WalkEnd end = ends[--count];
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            const Point next = point_step(end.tile, way, 1);
            if (way != end.way_back && (grid->view == VIEW_TOP || direction_is_horizontal(way)) &&
                is_place_to_wait(grid, next) &&
                hash_set_add(safe_tiles, safe_tile_hash(simulation, next, missing_keys))) {
                ARRAY_APPEND(ends, count, (WalkEnd){next, direction_opposite(way)});
            }
        }
    }
    free(ends);
}

// A state with tiles still crumbling is skipped: its answer may change once their timers run out.
static void cache_answer(HashSet *safe_tiles, const Search *search, int node) {
    if (search->nodes[node].is_safe) {
        search_restore(search, node);
        const Simulation *simulation = search->simulation;
        if (simulation->changes.timed_count == 0) {
            cache_walk(safe_tiles, simulation, body_tile(&simulation->runner.body));
        }
    }
}

void escape_search_free(EscapeSearch *escapes) {
    search_free(&escapes->search);
    for (int i = 0; i < COUNT_OF(escapes->known); i++) {
        hash_set_free(&escapes->known[i]);
    }
}

void escape_search_forget(EscapeSearch *escapes, Escape answer) {
    hash_set_clear(&escapes->known[answer]);
}

void escape_search_note_route(EscapeSearch *escapes, const Search *search, int node) {
    for (int i = search->nodes[node].parent; i != NO_NODE; i = search->nodes[i].parent) {
        cache_answer(&escapes->known[ESCAPE_POSSIBLE], search, i);
    }
}

static void begin(EscapeSearch *escapes, Precision precision) {
    Search *search = &escapes->search;
    Simulation *simulation = search->simulation;
    search_begin_guided(search, precision, escapes->guide);
    if (search->nodes[0].is_safe && precision > PRECISION_COARSE) {
        // A player can shuffle to the middle of a tile, though no hold of 4 ticks may.
        const Body body = simulation->runner.body;
        simulation->runner = runner_in_tile(simulation->grid, body_tile(&body));
        riding_begin(&simulation->runner.body, simulation->grid, body.tick, BLOCKS_HERO);
        search_add_start(search);
    }
}

// It leaves the simulation as it found it.
static bool find_escape(EscapeSearch *escapes, Precision precision) {
    Search *search = &escapes->search;
    begin(escapes, precision);
    const bool may_fall = !search->nodes[0].is_safe;
    bool found = false;
    int node = 0;
    while (!found && node != NO_NODE) {
        node = search_next(search);
        found = node != NO_NODE && has_escaped(escapes, &search->nodes[node]);
        if (found) {
            escape_search_note_route(escapes, search, node);
        }
        found = found || (may_fall && search->has_fallen);
    }
    search_restore(search, 0);
    return found;
}

static bool is_ruled_out(const Search *search) {
    const bool is_safe = simulation_is_safe(search->simulation);
    Reach reach = reach_find(search->simulation, (Grants){.recentres = is_safe}, search->budget);
    const bool has_no_way = reach.answer == REACH_NO_WAY && (is_safe || !reach.may_fall);
    reach_free(&reach);
    return has_no_way;
}

static Escape search_for_escape(EscapeSearch *escapes) {
    const Search *search = &escapes->search;
    if (find_escape(escapes, PRECISION_COARSE)) {
        return ESCAPE_POSSIBLE;
    }
    const Escape answer = is_ruled_out(search) ? ESCAPE_IMPOSSIBLE : ESCAPE_UNDECIDED;
    if (answer == ESCAPE_UNDECIDED &&
        (find_escape(escapes, PRECISION_FINE) || find_escape(escapes, PRECISION_EXACT))) {
        return ESCAPE_POSSIBLE;
    }
    for (int node = 0; node < search->node_count; node++) {
        cache_answer(&escapes->known[answer], search, node);
    }
    return answer;
}

Escape escape_search_run(EscapeSearch *escapes) {
    Simulation *simulation = escapes->search.simulation;
    if (simulation_is_safe(simulation)) {
        if (is_known_to_escape(escapes, simulation)) {
            return ESCAPE_POSSIBLE;
        }
        const uint64_t hash = safe_tile_hash(simulation, body_tile(&simulation->runner.body),
                                             simulation->missing_keys);
        for (Escape answer = ESCAPE_IMPOSSIBLE; answer <= ESCAPE_UNDECIDED; answer++) {
            if (hash_set_has(&escapes->known[answer], hash)) {
                return answer;
            }
        }
        simulation_settle(simulation);
    }
    if (budget_is_spent(escapes->search.budget)) {
        return ESCAPE_UNDECIDED;
    }
    const Allowances usual = simulation->allowances;
    simulation->allowances.treads_plates = true;
    simulation->allowances.treads_spikes = true;
    const Escape escape = search_for_escape(escapes);
    simulation->allowances = usual;
    return escape;
}
