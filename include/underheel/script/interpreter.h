// The playtest language, which docs/playtests.md describes. The interpreter does no I/O but to load
// a level and to record: it is fed lines from any source, and its ticks pass only when it is
// advanced.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/cli/run_request.h"

enum { SCRIPT_MAX_TICKS = 1000000000 }; // For one line.

typedef struct Interpreter Interpreter;

typedef enum {
    LINE_ACCEPTED,
    LINE_FAILED,  // An expectation. The script can go on.
    LINE_REFUSED, // The script must stop.
} LineOutcome;

typedef struct {
    int64_t expectations;
    int64_t failures;
    bool staged; // This run used give, spawn, set, rewind or snapshot, so it is no player's own.
} ScriptSummary;

// Starts in play, or returns NULL if the level cannot be loaded. The request's strings must last.
// For a remote user set its `source.bundled_only`: then no line can name a file.
Interpreter *interpreter_create(const RunRequest *request, Problem *problem);
void interpreter_free(Interpreter *interpreter);

// Takes a line without its ending, and drops whatever the last one had left to do.
LineOutcome interpreter_feed(Interpreter *interpreter, Text line, int64_t line_number,
                             Problem *problem);
// What that line printed. After a failure, what was found, if the problem could not hold it.
Text interpreter_output(const Interpreter *interpreter);
// Whether that line has ticks left to play.
bool interpreter_is_busy(const Interpreter *interpreter);
void interpreter_advance(Interpreter *interpreter, int64_t most_ticks);
// Call it at the end of the script, which may have come too soon.
bool interpreter_finish(const Interpreter *interpreter, Problem *problem);

// Draws for such a terminal, without changing how the script plays.
void interpreter_draw(Interpreter *interpreter, Capabilities capabilities, Canvas *canvas);

// `--record`. Each is true at once if there is nothing to do, and false if the file cannot be
// written.
bool interpreter_open_recording(Interpreter *interpreter, int script_descriptor, Problem *problem);
bool interpreter_flush_recording(Interpreter *interpreter, Problem *problem);
bool interpreter_close_recording(Interpreter *interpreter, Problem *problem);

// Each new run replaces the session, so ask again after each line.
Session *interpreter_session(const Interpreter *interpreter);
ScriptSummary interpreter_summary(const Interpreter *interpreter);
