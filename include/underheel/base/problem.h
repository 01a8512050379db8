// What is wrong with an input, and where.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    PROBLEM_FILE_SIZE = 256,
    PROBLEM_MESSAGE_SIZE = 256,
    PROBLEM_TEXT_SIZE = PROBLEM_FILE_SIZE + PROBLEM_MESSAGE_SIZE + 48,
};

// Its text is always safe to print.
typedef struct {
    char file[PROBLEM_FILE_SIZE];       // Empty if there is none.
    int64_t line;                       // From 1, or 0 if there is none.
    int column;                         // From 1, or 0 if there is none.
    char message[PROBLEM_MESSAGE_SIZE]; // The cause and the likely fix.
} Problem;

// Always false, so that a parser can `return problem_set(...)`.
bool problem_set(Problem *problem, int64_t line, int column, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
// Names the file, after problem_set. Always false, too.
bool problem_in_file(Problem *problem, const char *path);
// For a problem in one input that is to be told as another's: its place goes into its message,
// after the prefix. Always false, too.
bool problem_nest(Problem *problem, const char *prefix);

// "file:line:column: message", with the parts that it has.
void problem_describe(const Problem *problem, char text[PROBLEM_TEXT_SIZE]);
