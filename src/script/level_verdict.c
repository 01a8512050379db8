#include "underheel/script/level_verdict.h"

#include <stdlib.h>

#include "script/solution_play.h"

CheckResult level_verdict(const Level *level, const atomic_bool *is_cancelled) {
    StepList steps = {0};
    const SolutionResult solution = solution_play(level, is_cancelled, &steps);
    if (solution.status == SOLUTION_WINS) {
        return check_solved_level(level, steps, is_cancelled);
    }
    CheckResult result = check_level(level, is_cancelled);
    result.solution = solution;
    return result;
}

bool level_solution_wins(const Level *level) {
    StepList steps = {0};
    const bool wins = solution_play(level, NULL, &steps).status == SOLUTION_WINS;
    free(steps.steps);
    return wins;
}
