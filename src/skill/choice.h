// Choosing what to do next: the route's own move if that goes well, or else the best of the rest.
#pragma once

#include "skill/rehearsal.h"

// What occurs to it this time.
typedef struct {
    bool has_tools;     // Doors and its item.
    bool seeks_opening; // Another way to strike its prey, when the route has none.
    bool seeks_gain;    // From them, though nothing threatens.
    bool is_thorough;   // It does not take the first way that is safe.
} Initiative;

// `under_way` is the last intent, as it now stands.
Outcome choice_make(const Rehearsal *rehearsal, const Intent *under_way, Initiative initiative);
