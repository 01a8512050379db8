// What a party's log adds up to. Any process may append to the log at any time, with no lock. An
// entry counts only if it follows from those before it, so of two for one tick the first wins, and
// all who read the log agree.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/party/entry.h"

typedef enum {
    PARTY_UNKNOWN, // The log is empty or lost.
    PARTY_GATHERING,
    PARTY_DISBANDED, // All left before it started.
    PARTY_STARTED,
} PartyPhase;

// Start from {0}.
typedef struct {
    PartyPhase phase;
    PartyTerms terms;
    int size;
    int seatings;
    Member members[HEROES_MAX]; // The last to take each seat.
    bool has_left[HEROES_MAX];  // For good: their copy of the run is over, or deleted.

    // These are as of the last ENTRY_WORLD, if there is one.
    int epoch;
    int rules;
    bool is_unranked;
    Buffer world_json;

    int64_t tick; // The next to be decided.
    int64_t due_ms;
    TickEntry *ticks; // Those just before it.
    int tick_count;
} PartyState;

void party_state_free(PartyState *state);
// Takes in the whole lines at the front of the text, and returns the rest.
Text party_state_read(PartyState *state, Text text);

// NULL if that tick is undecided or forgotten.
const TickEntry *party_state_tick(const PartyState *state, int64_t tick);
void party_state_forget_ticks(PartyState *state);
// The run's, with each member's kind of hero.
RunOptions party_state_options(const PartyState *state);

// "ann, bob", by seat. Commas part them, so any within a name become spaces.
Phrase party_state_names(const PartyState *state);
