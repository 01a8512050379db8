// The timers of crumbling tiles make too many states to search in full. This drops the timers: on
// each tick the search tries the nearby tiles both present and gone. That allows all that real play
// does and more, so it can show that there is no route, but not that there is one.
#pragma once

#include "underheel/physics/runner.h"
#include "underheel/prover/route.h"

// Iterates over the combinations of present and gone during one move. Start from {0}.
typedef struct {
    int choices[PROOF_HOLD_TICKS];
    int choice_counts[PROOF_HOLD_TICKS];
} CrumbleChoices;

// runner_step for one tick of a move, with the present choice. It leaves the grid as it was.
RunnerEvents crumble_choices_step(CrumbleChoices *crumbling, int tick, Runner *runner, Grid *grid,
                                  Command command, RunnerPerks perks);
// Selects the next combination. After the last it returns false, and resets for another move.
bool crumble_choices_advance(CrumbleChoices *crumbling);
