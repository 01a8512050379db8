// Which moves a search tries, and which states it merges. Nodes store exact states, so a route that
// is found is real. Finding none proves nothing: that takes a Reach.
#pragma once

#include "prover/simulation.h"
#include "underheel/physics/side_view.h"

typedef enum {
    PRECISION_COARSE, // A few states a tile. The hero rests on safe ground until all has settled.
    PRECISION_FINE,   // Heights and speeds are told apart.
    PRECISION_EXACT,  // Every state. No move whose effect spring boots would change.
} Precision;

enum { MOVES_MAX = 36 };

// Whether the hero will still be rising at the end of the next move.
static inline bool rises_through_next_move(const Runner *runner) {
    return runner->body.fall_speed < -PROOF_HOLD_TICKS * GRAVITY;
}

// The moves that are worth trying from the simulation's state. Returns how many.
int moves_to_try(Precision precision, const Simulation *simulation, RouteStep moves[MOVES_MAX]);
// Those that pull a lever, if one is in reach. A precise search has them among the others.
int moves_to_pull_lever(Precision precision, const Simulation *simulation, RouteStep *moves);
// A hash that is the same for the states that the precision merges.
uint64_t state_hash(Precision precision, const Simulation *simulation);
