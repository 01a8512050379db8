// The whole verdict on a level: its solution, played with the monsters in, and the search's answer.
#pragma once

#include "underheel/check/check_result.h"

// A solution that wins makes the level ok. One that fails leaves the verdict to the search, and one
// that is refused makes the level malformed. The proof's cell_reach is the reachable area.
// It reads no file, and any thread may call it. Unless `is_cancelled` is NULL, another thread may
// set that to end it soon, and the result is then only to be freed.
// The result refers to the level. Free it with proof_free(&result.proof).
CheckResult level_verdict(const Level *level, const atomic_bool *is_cancelled);
// Only the first of those questions.
bool level_solution_wins(const Level *level);
