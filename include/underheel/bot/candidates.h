// The places that the bot has a particular reason to go to.
#pragma once

#include "underheel/bot/goal.h"
#include "underheel/bot/habits.h"
#include "underheel/bot/perception.h"

enum { CANDIDATES_MAX = 128 };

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

// For the key, its carrier and levers, and if `has_spare_time` for gear and easy prey.
void candidates_gather(Candidates *candidates, const Habits *habits, const World *world,
                       const Crowd *crowd, const Monster *carrier, bool has_spare_time);
