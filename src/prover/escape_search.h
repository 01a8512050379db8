// Whether the hero can still finish from a state. Answers are cached by safe tile, and a search
// stops at any tile that is known to be escapable, so that most take a move or two.
#pragma once

#include "prover/search.h"

typedef enum {
    ESCAPE_POSSIBLE,
    ESCAPE_IMPOSSIBLE,
    ESCAPE_UNDECIDED, // No way was found, and none ruled out.
} Escape;

// Start from {.search = {.simulation, .budget}, .guide}.
typedef struct {
    Search search;
    Guide *guide;
    HashSet known[ESCAPE_UNDECIDED + 1]; // The safe tiles that have each answer.
} EscapeSearch;

void escape_search_free(EscapeSearch *escapes);
// For when the tiles have changed.
void escape_search_forget(EscapeSearch *escapes, Escape answer);
// Caches every safe tile on the route to a node as escapable. It changes the simulation's state.
void escape_search_note_route(EscapeSearch *escapes, const Search *search, int node);
// From the simulation's state, which it changes. The hero may cross spikes. From unsafe ground a
// fall counts as an escape, but from safe ground it only returns the hero there.
Escape escape_search_run(EscapeSearch *escapes);
