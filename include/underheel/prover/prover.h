// Proves a level finishable by searching the hero's states with the real movers.
// A proof takes no damage, uses no item, meets no monster, and holds each input for 4 ticks.
// So the goal of every monster is never proved. It takes every key and any coins that the goal
// needs, and at a fork finds a way to each exit. It leaves out vents, lava and rocks, which a wait
// may avoid. "Out of reach" is certain for such a hero, however finely they time their inputs.
#pragma once

#include "underheel/level/level.h"
#include "underheel/prover/budget.h"
#include "underheel/prover/route.h"

typedef enum {
    VERDICT_FINISHABLE,
    VERDICT_NO_EXIT,
    VERDICT_KEY_OUT_OF_REACH,
    VERDICT_EXIT_OUT_OF_REACH,
    VERDICT_COIN_OUT_OF_REACH,
    VERDICT_KEY_NEVER_DROPS, // Nothing can kill its carrier. The search itself never says so.
    VERDICT_UNDECIDED,       // No route was found, and none ruled out.
} Verdict;

typedef enum {
    PROVE_ROUTE, // Stop at the first way through.
    // A level with a goal is never searched for softlocks.
    PROVE_NO_SOFTLOCKS, // Also find every cell that the hero can enter but not finish from.
    // The same, for every cell that gear or a bounce could reach: all that no wall parts from the
    // start, and again with the cracked walls gone. It is for generators, which can try another
    // floor, so its budget is low.
    PROVE_NO_SOFTLOCKS_WITH_GEAR,
} ProofDepth;

// Which of a fork's exits a way must end at. The other ends the floor too, and so is in the way.
typedef enum {
    EXIT_EITHER,
    EXIT_FIRST,
    EXIT_FORK,
} ExitChoice;

typedef enum {
    CELL_UNREACHED,
    CELL_REACHED,  // Unhurt and with no gear, if only in the air.
    CELL_SOFTLOCK, // No way leads from here to the end, not even over spikes.
} CellReach;

typedef struct {
    Verdict verdict;
    int state_count;
    RouteStep *route;
    int route_length;
    StepList other_route; // At a fork, to the exit that `route` does not take.
    Point missed_tile;    // The key, the coin or the exit that is out of reach.
    // A CellReach for each cell, by grid_index. Of a finishable level, only PROVE_NO_SOFTLOCKS
    // marks it all, and a cell that takes a perfect jump may stay unreached.
    uint8_t *cell_reach;
    int softlock_count;       // Cells that are CELL_SOFTLOCK. Only a finishable level has any.
    bool softlocks_undecided; // There is a route, but not every cell is known to lead on.
    bool has_doubtful_tile;   // One such is known. Otherwise the budget ran out.
    Point doubtful_tile;
} Proof;

typedef struct {
    ProofDepth depth;
    // As if trap plates did nothing. Only playing the route shows whether it outruns them.
    bool treads_plates;
} ProofTerms;

// With a budget of its own.
Proof prover_prove(const Level *level, ProofDepth depth);
// It only reads the level and keeps no state, so any thread may call it.
Proof prover_prove_within(const Level *level, ProofTerms terms, Budget *budget);
void proof_free(Proof *proof);

// Finishable, and as free of softlocks as the proof's depth asked.
static inline bool proof_is_flawless(const Proof *proof) {
    return proof->verdict == VERDICT_FINISHABLE && proof->softlock_count == 0 &&
           !proof->softlocks_undecided;
}
