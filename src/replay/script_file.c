#include "replay/script_file.h"

#include "underheel/script/script.h"

static LineOutcome run_lines(Script *script, Interpreter *interpreter, LineFollower *follow,
                             void *context, Problem *problem) {
    ScriptStatus status = SCRIPT_GOES_ON;
    while ((status = script_step(script, interpreter, problem)) == SCRIPT_GOES_ON ||
           status == SCRIPT_NEEDS_INPUT) {
        if (!(status == SCRIPT_GOES_ON ? follow(context, interpreter, problem)
                                       : script_fill(script, problem))) {
            return LINE_REFUSED;
        }
    }
    if (status == SCRIPT_ENDED) {
        return LINE_ACCEPTED;
    }
    return status == SCRIPT_FAILED ? LINE_FAILED : LINE_REFUSED;
}

LineOutcome script_file_run(const char *path, LineFollower *follow, void *context,
                            Problem *problem) {
    // A recording stands alone, and may be a stranger's, so it can name no file.
    Script *script = script_open(path, false, problem);
    if (script == NULL) {
        return LINE_REFUSED;
    }
    RunRequest request = run_request_default();
    request.source.bundled_only = true;
    Interpreter *interpreter = interpreter_create(&request, problem);
    const LineOutcome outcome = run_lines(script, interpreter, follow, context, problem);
    problem_in_file(problem, path);
    interpreter_free(interpreter);
    script_free(script);
    return outcome;
}
