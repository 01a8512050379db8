// Whether the hero can still finish from a place. Each answer is kept, and a search stops at any
// footing that is known to lead on, so that most places take a move or two.
#pragma once

#include "underheel/prover/search.h"

typedef enum {
    ESCAPE_POSSIBLE,
    ESCAPE_IMPOSSIBLE,
    ESCAPE_UNDECIDED,
} Escape;

// Start from {.search = {.course, .states_left}}.
typedef struct {
    Search search;
    HashSet leads_on;
    HashSet dead_ends;
} Escapes;

void escapes_free(Escapes *escapes);
// Notes that every footing on the way to a node leads on. It moves the course.
void escapes_note_way(Escapes *escapes, const Search *search, int node);
// For the course's state, which it moves. The hero may cross spikes. From unsafe ground a fall is
// a way out too, but from safe ground it only leads back there.
Escape escapes_judge(Escapes *escapes);
