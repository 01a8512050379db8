#include "scripts.h"

#include "cmocka_all.h"
#include "underheel/level/bundle.h"
#include "underheel/script/script.h"

Interpreter *script_start(bool is_remote) {
    RunRequest request = run_request_default();
    request.source.name = bundle_folder("tutorial").files[0].name;
    request.source.bundled_only = is_remote;
    Problem problem;
    Interpreter *interpreter = interpreter_create(&request, &problem);
    assert_non_null(interpreter);
    return interpreter;
}

LineOutcome script_run(Interpreter *interpreter, Text script, Buffer *output, Problem *problem) {
    Script *lines = script_of_text(script, NULL, false);
    ScriptStatus status = SCRIPT_GOES_ON;
    while (status == SCRIPT_GOES_ON) {
        status = script_play_step(lines, interpreter, problem);
        if (status == SCRIPT_GOES_ON || status == SCRIPT_FAILED) {
            buffer_add(output, interpreter_output(interpreter));
        }
    }
    script_free(lines);
    if (status == SCRIPT_ENDED) {
        return LINE_ACCEPTED;
    }
    return status == SCRIPT_FAILED ? LINE_FAILED : LINE_REFUSED;
}

void script_must_pass(Interpreter *interpreter, const char *script) {
    Buffer output = {0};
    Problem problem;
    const LineOutcome outcome = script_run(interpreter, text_of(script), &output, &problem);
    buffer_free(&output);
    if (outcome != LINE_ACCEPTED) {
        fail_msg("line %d: %s", (int)problem.line, problem.message);
    }
}

World *script_world(const Interpreter *interpreter) {
    return session_world(interpreter_session(interpreter));
}
