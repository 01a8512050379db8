// Plays a level's solution: a script that may only press keys, wait and expect.
#pragma once

#include <stdatomic.h>

#include "underheel/check/solution.h"

// If it wins, `steps` is what it pressed, and is to be freed. `is_cancelled` may be NULL.
SolutionResult solution_play(const Level *level, const atomic_bool *is_cancelled, StepList *steps);
