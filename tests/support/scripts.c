#include "scripts.h"

#include "cmocka_all.h"
#include "underheel/level/bundle.h"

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
    Text line;
    for (int64_t number = 1; text_take_line(&script, &line); number++) {
        const LineOutcome outcome = interpreter_feed(interpreter, line, number, problem);
        buffer_add(output, interpreter_output(interpreter));
        if (outcome != LINE_ACCEPTED) {
            return outcome;
        }
        interpreter_advance(interpreter, INT64_MAX);
    }
    return interpreter_finish(interpreter, problem) ? LINE_ACCEPTED : LINE_REFUSED;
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
