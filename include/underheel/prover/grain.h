// How closely a search looks: which moves it tries, and which states it takes to be the same.
// States are always kept whole, so a way that is found is real. Only at the last two grains
// does finding none mean that there is none.
#pragma once

#include "underheel/physics/side_view.h"
#include "underheel/prover/course.h"

typedef enum {
    GRAIN_WALKING, // As coarse, but with no jump or hop.
    GRAIN_COARSE,  // A few states a tile. The hero rests on safe ground until all is calm.
    GRAIN_FINE,    // Heights and speeds are told apart.
    GRAIN_EXACT,   // Every state, and every move that means the same with spring boots.
    GRAIN_TOTAL,   // Also a jump pressed too early, which boots would spend in the air.
    GRAIN_LUCKY,   // As total, with luck. The one grain at which a way need not be real.
} Grain;

enum { GRAIN_MAX_MOVES = 36 };

// Whether the hero will still be rising at the end of the next move.
static inline bool grain_is_soaring(const Runner *runner) {
    return runner->body.fall_speed < -PROOF_HOLD_TICKS * GRAVITY;
}

// The moves that are worth trying from the course's state. Returns how many.
int grain_moves(Grain grain, const Course *course, RouteStep moves[GRAIN_MAX_MOVES]);
// A hash that is the same for the states that the grain merges.
uint64_t grain_hash(Grain grain, const Course *course);
