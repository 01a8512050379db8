#include "underheel/base/problem.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "underheel/base/text.h"

bool problem_set(Problem *problem, int64_t line, int column, const char *format, ...) {
    char raw[PROBLEM_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);

    problem->file[0] = '\0';
    problem->line = line;
    problem->column = column;
    text_copy_printable(problem->message, sizeof problem->message, text_of(raw));
    return false;
}

bool problem_in_file(Problem *problem, const char *path) {
    // The end of a long path says most.
    Text shown = text_of(path);
    const char *cut = shown.length < sizeof problem->file ? "" : "...";
    const size_t used = (size_t)snprintf(problem->file, sizeof problem->file, "%s", cut);
    while (used + shown.length >= sizeof problem->file) {
        text_take_character(&shown);
    }
    text_copy_printable(problem->file + used, sizeof problem->file - used, shown);
    return false;
}

void problem_describe(const Problem *problem, char text[PROBLEM_TEXT_SIZE]) {
    const bool has_file = problem->file[0] != '\0';
    int used = snprintf(text, PROBLEM_TEXT_SIZE, "%s", problem->file);
    if (problem->line > 0) {
        used += snprintf(text + used, (size_t)(PROBLEM_TEXT_SIZE - used), "%s%" PRId64,
                         has_file ? ":" : "line ", problem->line);
    }
    if (problem->line > 0 && problem->column > 0) {
        used += snprintf(text + used, (size_t)(PROBLEM_TEXT_SIZE - used), "%s%d",
                         has_file ? ":" : ", column ", problem->column);
    }
    (void)snprintf(text + used, (size_t)(PROBLEM_TEXT_SIZE - used), "%s%s", used > 0 ? ": " : "",
                   problem->message);
}

bool problem_nest(Problem *problem, const char *prefix) {
    char described[PROBLEM_TEXT_SIZE];
    problem_describe(problem, described);
    return problem_set(problem, 0, 0, "%s%s", prefix, described);
}
