// Which moves a search tries, and which states it merges. Nodes store exact states, so a route that
// is found is real. Only at the last two precisions does finding none prove that there is none.
#pragma once

#include "prover/simulation.h"
#include "underheel/physics/side_view.h"

typedef enum {
    PRECISION_WALKING, // As coarse, but with no jump or hop.
    PRECISION_COARSE,  // A few states a tile. The hero rests on safe ground until all has settled.
    PRECISION_FINE,    // Heights and speeds are told apart.
    PRECISION_EXACT,   // Every state. No move whose effect spring boots would change.
    PRECISION_ALL_MOVES,      // Also a jump that is buffered until landing.
    PRECISION_FREE_CRUMBLING, // Also with CrumbleChoices, so a route need not be real.
} Precision;

enum { MOVES_MAX = 36 };

// Whether the hero will still be rising at the end of the next move.
static inline bool rises_through_next_move(const Runner *runner) {
    return runner->body.fall_speed < -PROOF_HOLD_TICKS * GRAVITY;
}

// The moves that are worth trying from the simulation's state. Returns how many.
int moves_to_try(Precision precision, const Simulation *simulation, RouteStep moves[MOVES_MAX]);
// A hash that is the same for the states that the precision merges.
uint64_t state_hash(Precision precision, const Simulation *simulation);
