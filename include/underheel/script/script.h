// A script's lines in the order of play, with `repeat` and `include` carried out. A line outside
// those is handed over as soon as it arrives.
#pragma once

#include "underheel/script/interpreter.h"

typedef struct Script Script;

// It lasts until the script is next used.
typedef struct {
    Text text;
    const char *path; // Of the file that holds it, or NULL if that has no name.
    int64_t number;
    int64_t pass;     // Of the innermost repeat, from 1, or 0 outside any.
    bool is_in_block; // It follows `level` or `snapshot`, as their text or their `end`.
} ScriptLine;

typedef enum {
    SCRIPT_GOES_ON,
    SCRIPT_FAILED,      // An expectation, which the problem describes. The script can go on.
    SCRIPT_REFUSED,     // A line, for the reason in the problem.
    SCRIPT_UNFINISHED,  // It ended too soon, or could not be read, as the problem says.
    SCRIPT_NEEDS_INPUT, // For script_fill.
    SCRIPT_ENDED,
} ScriptStatus;

// The descriptor stays the caller's. Without `may_name_files`, `include` is refused.
Script *script_create(int descriptor, bool may_name_files);
// NULL if the file cannot be opened. The path must last.
Script *script_open(const char *path, bool may_name_files, Problem *problem);
// For a script that is already in memory. The text and the path, which may be NULL, must last.
Script *script_of_text(Text text, const char *path, bool may_name_files);
void script_free(Script *script);

int script_descriptor(const Script *script);
// How many lines have been read from that descriptor.
int64_t script_lines_read(const Script *script);

// Waits for more bytes.
bool script_fill(Script *script, Problem *problem);
// The next line, without running it. It does not wait.
ScriptStatus script_take(Script *script, ScriptLine *line, Problem *problem);

// Call it when the interpreter is not busy. It gives the verdict on an `until` that has just been
// played, or else feeds the next line. It does not wait, and plays no tick.
ScriptStatus script_step(Script *script, Interpreter *interpreter, Problem *problem);
// The same at full speed: it waits for the line, and plays its ticks.
ScriptStatus script_play_step(Script *script, Interpreter *interpreter, Problem *problem);
