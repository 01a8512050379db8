// Running playtest scripts inside a test.
#pragma once

#include "underheel/script/interpreter.h"

// A top-down corridor from 1,1 to the exit at 9,1, above a sealed cell with a rat at 1,3.
#define SCRIPT_CORRIDOR                                                                            \
    "level\n"                                                                                      \
    "###########\n"                                                                                \
    "#@ $     >#\n"                                                                                \
    "###########\n"                                                                                \
    "#r        #\n"                                                                                \
    "###########\n"                                                                                \
    "end\n"

// On the first tutorial level, so that no floor is generated. Release it with interpreter_free.
Interpreter *script_start(bool is_remote);
// Stops at the first line that is not accepted. What the lines print is added to `output`.
LineOutcome script_run(Interpreter *interpreter, Text script, Buffer *output, Problem *problem);
// Fails the test unless every line is accepted.
void script_must_pass(Interpreter *interpreter, const char *script);
World *script_world(const Interpreter *interpreter);
