#include "underheel/io/report.h"

#include <stdio.h>

ExitStatus report_problem(const Problem *problem) {
    char text[PROBLEM_TEXT_SIZE];
    problem_describe(problem, text);
    (void)fflush(stdout);
    (void)fprintf(stderr, "underheel: %s\n", text);
    return EXIT_STATUS_BAD_INPUT;
}
