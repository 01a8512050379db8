// Looks for a win by trial and error in the game itself, with any timing and at any cost in hearts.
// It plays at random, again and again from each new situation that it has come to.
#pragma once

#include "underheel/level/level.h"
#include "underheel/prover/budget.h"
#include "underheel/prover/route.h"

typedef struct {
    bool is_won;
    bool has_monsters; // The win needs them in, as they are on seed 1. Otherwise it needs them out.
    int hearts_lost;
} Trial;

// On a win it sets `route`, whose steps are to be freed.
Trial trial_play(const Level *level, Budget *budget, StepList *route);
