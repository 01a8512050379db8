#include "underheel/prover/escape.h"

#include <limits.h>

#include "underheel/base/hash.h"

// Beyond this, a jump is likelier to help than more walking.
enum { WALKING_NODES = 128 };

// A safe tile, with the gates that are up. Waiting there undoes every other change.
static uint64_t footing_hash(const Course *course, bool has_key) {
    const int cell = grid_index(course->grid, body_tile(&course->runner.body));
    return hash_finish(changes_hash_gates(&course->changes) + (uint64_t)cell * 2 + has_key);
}

// The key never makes things worse.
static bool is_known_to_lead_on(const Escapes *escapes, const Course *course) {
    return hash_set_has(&escapes->leads_on, footing_hash(course, false)) ||
           (course->has_key && hash_set_has(&escapes->leads_on, footing_hash(course, true)));
}

// For the node that the course is in.
static bool leads_on(const Escapes *escapes, const Node *node) {
    return node->outcome == OUTCOME_ARRIVED ||
           (node->is_safe && is_known_to_lead_on(escapes, escapes->search.course));
}

// What is true of a hero who has no time to lose is not true of the footing.
static void note(HashSet *footings, const Search *search, int node) {
    if (search->nodes[node].is_safe) {
        search_restore(search, node);
        if (search->course->changes.timed_count == 0) {
            hash_set_add(footings, footing_hash(search->course, search->course->has_key));
        }
    }
}

void escapes_free(Escapes *escapes) {
    search_free(&escapes->search);
    hash_set_free(&escapes->leads_on);
    hash_set_free(&escapes->dead_ends);
}

void escapes_note_way(Escapes *escapes, const Search *search, int node) {
    for (int i = search->nodes[node].parent; i != NO_NODE; i = search->nodes[i].parent) {
        note(&escapes->leads_on, search, i);
    }
}

static void begin(Search *search, Grain grain) {
    Course *course = search->course;
    search_begin(search, grain);
    if (search->nodes[0].is_safe && grain >= GRAIN_TOTAL) {
        // A player can shuffle to the middle of a tile, though no hold of 4 ticks may.
        course->runner = runner_in_tile(course->grid, body_tile(&course->runner.body));
        search_add_start(search);
    }
}

// It leaves the course as it found it.
static bool find_way_on(Escapes *escapes, Grain grain) {
    Search *search = &escapes->search;
    begin(search, grain);
    const int most_nodes = grain == GRAIN_WALKING ? WALKING_NODES : INT_MAX;
    const bool may_fall = !search->nodes[0].is_safe;
    bool found = false;
    int node = 0;
    while (!found && node != NO_NODE && node < most_nodes) {
        node = search_next(search);
        found = node != NO_NODE && leads_on(escapes, &search->nodes[node]);
        if (found && grain != GRAIN_LUCKY) {
            escapes_note_way(escapes, search, node);
        }
        found = found || (may_fall && search->has_fallen);
    }
    search_restore(search, 0);
    return found;
}

static Escape search_for_escape(Escapes *escapes) {
    const Search *search = &escapes->search;
    for (Grain grain = GRAIN_WALKING; grain <= GRAIN_FINE; grain++) {
        if (find_way_on(escapes, grain)) {
            return ESCAPE_POSSIBLE;
        }
    }
    const Course *course = search->course;
    const bool luck_can_tell = course->has_crumbling && course->changes.timed_count == 0;
    const bool may_escape = !luck_can_tell || find_way_on(escapes, GRAIN_LUCKY);
    if (may_escape && find_way_on(escapes, GRAIN_TOTAL)) {
        return ESCAPE_POSSIBLE;
    }
    if (search->met_bound) {
        return ESCAPE_UNDECIDED;
    }
    for (int node = 0; node < search->node_count; node++) {
        note(&escapes->dead_ends, search, node);
    }
    return ESCAPE_IMPOSSIBLE;
}

Escape escapes_judge(Escapes *escapes) {
    Course *course = escapes->search.course;
    if (course_is_safe(course)) {
        if (is_known_to_lead_on(escapes, course)) {
            return ESCAPE_POSSIBLE;
        }
        if (hash_set_has(&escapes->dead_ends, footing_hash(course, course->has_key))) {
            return ESCAPE_IMPOSSIBLE;
        }
        course_calm(course);
    }
    const Allowances usual = course->allowances;
    course->allowances.treads_plates = true;
    course->allowances.treads_spikes = true;
    const Escape escape = search_for_escape(escapes);
    course->allowances = usual;
    return escape;
}
