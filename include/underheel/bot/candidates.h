// The places that the bot has a particular reason to go to.
#pragma once

#include "underheel/bot/appetite.h"
#include "underheel/bot/goal.h"
#include "underheel/bot/recall.h"

enum { CANDIDATES_MAX = 192 };

// A candidate's penalty is added to the time that it takes to get there, and the least total wins.
// A negative one makes it optional, which counts only while its total is negative too.
typedef struct {
    Goal goal;
    int penalty_ticks;
} Candidate;

typedef struct {
    int count;
    Candidate all[CANDIDATES_MAX];
} Candidates;

static inline void candidates_add(Candidates *candidates, Goal goal, int penalty_ticks) {
    if (candidates->count < CANDIDATES_MAX) {
        candidates->all[candidates->count++] = (Candidate){goal, penalty_ticks};
    }
}

// All that the choice of a goal rests on.
typedef struct {
    const Belief *belief;
    const World *world; // The belief's, or that one played a little further.
    const Crowd *crowd;
    const Recall *recall;
    Appetite appetite;
} Situation;

// The nearest that still has a key, as it was last seen, or NULL.
const Monster *situation_carrier(const Situation *situation);
// Whether it means to wait in a dead end.
bool situation_is_camping(const Situation *situation);

// For keys and their carriers, gear, levers, plates and prey.
void candidates_gather(Candidates *candidates, const Situation *situation);
