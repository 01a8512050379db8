// `FIELD OP VALUE`, as `expect` and `until` take it.
#pragma once

#include "script/verbs.h"

// Its texts point into the line. What was found is in the interpreter's output.
typedef struct {
    Text path;
    const char *comparison;
    Text wanted; // As it was written.
    bool holds;
    bool is_absent;      // The output says what is not there.
    bool is_screen;      // The output has several lines.
    bool is_screen_file; // The output is a diff, if it does not hold.
    ScreenFormat screen_format;
} Condition;

// Takes the rest of the line, and tries it on the present world. False if it makes no sense.
bool condition_check(Interpreter *interpreter, Cursor *cursor, Condition *condition);
// Counts it in the summary. A failure sets the problem, in which `when` leads up to the tick.
void condition_conclude(Interpreter *interpreter, const Condition *condition, const char *when,
                        Problem *problem);
