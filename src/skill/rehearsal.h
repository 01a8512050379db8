// Playing an intent in the imagination, and then its keys again as they might really land.
#pragma once

#include "skill/forecast.h"
#include "skill/intent.h"

typedef struct {
    const Style *style;
    const Route *route;
    const Goal *goal;
    Forecast *forecast;
    World *scratch;
    bool is_careful; // As for a Typist.
    int first_case;  // The slip to try first, from 1.
    // The delay that is as bad as a hit: one that the plan foresees, and one that takes a slip.
    int harm_ticks;
    int slip_harm_ticks;
    int slip_hazard_ticks; // The same where no monster is to blame, so that waiting cannot help.
} Rehearsal;

typedef struct {
    int cost_ticks; // To finish the goal, more for harm and keys, and less for strikes.
    bool is_risky;
    int64_t harm_tick; // The first, if it is risky.
    bool strikes_prey;
    bool goes_astray; // It gets no nearer to the goal.
    KeyList keys;
    // When to think again, and the intent as it will stand then.
    int64_t resume_tick;
    Intent resumed;
} Outcome;

// Whether it takes a key before the next thought.
static inline bool outcome_has_key_due(const Outcome *outcome) {
    return outcome->keys.count > 0 && outcome->keys.all[0].tick < outcome->resume_tick;
}

// Looks no further than it must to tell that all is well: at one slip, or with nothing about, only
// as far as the next keys.
void rehearsal_check(const Rehearsal *rehearsal, const Intent *intent, Outcome *outcome);
// Tries every slip, but stops early for an intent that will not cost less than `to_beat`.
void rehearsal_play(const Rehearsal *rehearsal, const Intent *intent, int to_beat,
                    Outcome *outcome);
