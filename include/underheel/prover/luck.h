// Crumbling tiles give the hero a past, and so too many states to exhaust. A lucky hero has none:
// at each tick those tiles are there or not, whichever suits. What they cannot reach, no one can.
#pragma once

#include "underheel/physics/runner.h"
#include "underheel/prover/route.h"

// Counts through the ways that one move can go. Start from {0}.
typedef struct {
    int choices[PROOF_HOLD_TICKS];
    int choice_counts[PROOF_HOLD_TICKS];
} Luck;

// runner_step for one tick of a move, with the present choice. It leaves the grid as it was.
Stride luck_step(Luck *luck, int tick, Runner *runner, Grid *grid, Command command, Gait gait);
// Goes on to the move's next way. False if there is none, and then it is ready for another move.
bool luck_advance(Luck *luck);
