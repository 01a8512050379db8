// Test results as JUnit XML, which CI services read.
#pragma once

#include <stdio.h>

#include "app/testing/test_result.h"

// Start from {0}, and free `cases`.
typedef struct {
    Buffer cases;
    int counts[TEST_VERDICT_COUNT];
    int64_t duration_ms;
} Junit;

void junit_add(Junit *junit, const char *path, const TestResult *result);
void junit_write(const Junit *junit, FILE *file);
