// One script, run as a test.
#pragma once

#include "underheel/script/interpreter.h"

typedef enum { TEST_PASSED, TEST_FAILED, TEST_REFUSED, TEST_VERDICT_COUNT } TestVerdict;

typedef struct {
    TestVerdict verdict;
    Problem problem; // The first failure, or the refusal.
    Buffer log;      // Failures and what the script printed, in order, cut if there is too much.
    int64_t expectations;
    int64_t duration_ms;
} TestResult;

// Any thread may call it. `listener` may be NULL. Free the log afterwards.
TestResult test_run_script(const char *path, const RunRequest *request,
                           const BaselineListener *listener);
