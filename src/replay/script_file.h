// Running a script from a file, for its world rather than for what it prints.
#pragma once

#include "underheel/script/interpreter.h"

// Called after each line is accepted. It must play out the line's ticks.
typedef bool LineFollower(void *context, Interpreter *interpreter, Problem *problem);

// Stops at the first line that fails or is refused. A refusing follower refuses its line.
LineOutcome script_file_run(const char *path, LineFollower *follow, void *context,
                            Problem *problem);
