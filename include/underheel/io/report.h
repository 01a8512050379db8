// Telling the user of a command line what went wrong.
#pragma once

#include "underheel/base/problem.h"

typedef enum {
    EXIT_STATUS_FINE = 0,
    EXIT_STATUS_FAILED = 1, // An expectation or a check.
    EXIT_STATUS_BAD_INPUT = 2,
} ExitStatus;

// Prints it on standard error. Returns EXIT_STATUS_BAD_INPUT.
ExitStatus report_problem(const Problem *problem);
