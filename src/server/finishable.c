#include "server/finishable.h"

#include "underheel/script/level_verdict.h"

Finishable finishable_ask(const Level *level, Problem *problem) {
    // The search would add only warnings, and on a large level may cost more than the caps allow.
    if (level_solution_wins(level)) {
        return FINISHABLE_YES;
    }
    CheckResult result = level_verdict(level, NULL);
    Finishable answer = FINISHABLE_YES;
    *problem = (Problem){0};
    if (result.solution.status == SOLUTION_REFUSED) {
        answer = FINISHABLE_MALFORMED;
        *problem = result.solution.problem;
    } else if (!check_result_is_ok(&result)) {
        answer = result.proof.verdict == VERDICT_UNDECIDED ? FINISHABLE_UNDECIDED : FINISHABLE_NO;
        Buffer reason = {0};
        if (answer == FINISHABLE_UNDECIDED && result.solution.status == SOLUTION_FAILS) {
            buffer_format(&reason, "its solution fails: %s", result.solution.problem.message);
        } else {
            check_result_explain_failure(&result, &reason);
        }
        problem_set(problem, 0, 0, "%s", reason.bytes);
        buffer_free(&reason);
    }
    proof_free(&result.proof);
    return answer;
}
