#include "app/testing/test_result.h"

#include <inttypes.h>

#include "underheel/io/clock.h"
#include "underheel/script/script.h"

enum { MOST_PRINTED_BYTES = 64 * 1024, MOST_LOGGED_FAILURES = 50 };

static void log_problem(TestResult *result, TestVerdict verdict, const Problem *problem) {
    char described[PROBLEM_TEXT_SIZE];
    problem_describe(problem, described);
    buffer_format(&result->log, "%s\n", described);
    if (verdict > result->verdict) {
        result->verdict = verdict;
        result->problem = *problem;
    }
}

static void log_printed(TestResult *result, Text output, size_t *printed_bytes) {
    if (*printed_bytes > MOST_PRINTED_BYTES) {
        return;
    }
    *printed_bytes += output.length;
    buffer_add(&result->log, *printed_bytes <= MOST_PRINTED_BYTES
                                 ? output
                                 : text_of("(what it prints is left out from here on)\n"));
}

static void play(Script *script, Interpreter *interpreter, TestResult *result) {
    size_t printed_bytes = 0;
    Problem problem;
    ScriptStatus status = SCRIPT_GOES_ON;
    while ((status = script_play_step(script, interpreter, &problem)) == SCRIPT_GOES_ON ||
           status == SCRIPT_FAILED) {
        if (status == SCRIPT_GOES_ON) {
            log_printed(result, interpreter_output(interpreter), &printed_bytes);
        } else if (interpreter_summary(interpreter).failures <= MOST_LOGGED_FAILURES) {
            log_problem(result, TEST_FAILED, &problem);
            buffer_add(&result->log, interpreter_output(interpreter));
        }
    }
    const ScriptSummary summary = interpreter_summary(interpreter);
    result->expectations = summary.expectations;
    if (summary.failures > MOST_LOGGED_FAILURES) {
        buffer_format(&result->log, "(and %" PRId64 " more failures)\n",
                      summary.failures - MOST_LOGGED_FAILURES);
    }
    if (status != SCRIPT_ENDED) {
        log_problem(result, TEST_REFUSED, &problem);
    }
}

TestResult test_run_script(const char *path, const RunRequest *request,
                           const BaselineListener *listener) {
    const int64_t start_ms = clock_now_ms();
    TestResult result = {0};
    Problem problem;
    Script *script = script_open(path, true, &problem);
    Interpreter *interpreter = script != NULL ? interpreter_create(request, &problem) : NULL;
    if (interpreter != NULL) {
        interpreter_listen(interpreter, listener);
        play(script, interpreter, &result);
        interpreter_free(interpreter);
    } else {
        log_problem(&result, TEST_REFUSED, &problem);
    }
    if (script != NULL) {
        script_free(script);
    }
    result.duration_ms = clock_now_ms() - start_ms;
    return result;
}
