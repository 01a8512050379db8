#include "underheel/replay/verify.h"

#include <inttypes.h>

#include "replay/script_file.h"

typedef struct {
    Verification agreed;
    int64_t tick;
} Checked;

static bool follow(void *context, Interpreter *interpreter, Problem *problem) {
    (void)problem;
    Checked *checked = context;
    interpreter_advance(interpreter, INT64_MAX);
    checked->tick = session_world(interpreter_session(interpreter))->run.tick;
    const int64_t checks = interpreter_summary(interpreter).expectations;
    if (checks > checked->agreed.checks) {
        checked->agreed = (Verification){.checks = checks, .ticks = checked->tick};
    }
    return true;
}

ExitStatus verify_recording(const char *path, Verification *verification, Problem *problem) {
    Checked checked = {0};
    const LineOutcome outcome = script_file_run(path, follow, &checked, problem);
    *verification = checked.agreed;
    if (outcome == LINE_FAILED) {
        problem_set(problem, problem->line, 0,
                    "tick %" PRId64
                    " differs from the recording; the last check that held was at %" PRId64,
                    checked.tick, checked.agreed.ticks);
        problem_in_file(problem, path);
        return EXIT_STATUS_FAILED;
    }
    if (outcome == LINE_ACCEPTED && checked.agreed.checks == 0) {
        problem_set(problem, 0, 0, "it has no 'expect' line, so there is nothing to verify");
        problem_in_file(problem, path);
        return EXIT_STATUS_BAD_INPUT;
    }
    return outcome == LINE_ACCEPTED ? EXIT_STATUS_FINE : EXIT_STATUS_BAD_INPUT;
}

bool recording_verifies(const char *path) {
    Verification verification;
    Problem problem;
    return verify_recording(path, &verification, &problem) == EXIT_STATUS_FINE;
}
