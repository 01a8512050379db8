// The playtest language, which docs/playtests.md describes. The interpreter does no I/O but to read
// a level or a screen file, and to record. It is fed one line at a time, as script.h does from a
// file, and its ticks pass only when it is advanced.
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
    int64_t skipped_hashes; // Those that differed only because an earlier one had.
    bool staged; // This run used give, spawn, set, rewind or snapshot, so it is no player's own.
} ScriptSummary;

// An expected value that `underheel test --update` can rewrite.
typedef struct {
    const char *path;
    int64_t line; // Whose last word is a hash, or 0 if the whole file is a screen.
    Text actual;
    bool differs;
} Baseline;

typedef struct {
    void (*note)(void *context, const Baseline *baseline);
    void *context;
} BaselineListener;

// Starts in play, or returns NULL if the level cannot be loaded. The request's strings must last.
// For a remote user set its `source.bundled_only`: then no line can name a file.
Interpreter *interpreter_create(const RunRequest *request, Problem *problem);
void interpreter_free(Interpreter *interpreter);

// The file that holds the next line, whose folder its paths count from. NULL for the current
// folder.
void interpreter_set_file(Interpreter *interpreter, const char *path);
// The listener must last, and may be NULL. With one, every line needs a file.
void interpreter_listen(Interpreter *interpreter, const BaselineListener *listener);

// Takes a line without its ending, and drops whatever the last one had left to do.
LineOutcome interpreter_feed(Interpreter *interpreter, Text line, int64_t line_number,
                             Problem *problem);
// What that line printed. After a failure, what was found, if the problem could not hold it.
Text interpreter_output(const Interpreter *interpreter);
// Whether that line has ticks left to play.
bool interpreter_is_busy(const Interpreter *interpreter);
void interpreter_advance(Interpreter *interpreter, int64_t most_ticks);
// A line with `until` is judged after its ticks, and before the next line is fed.
bool interpreter_owes_verdict(const Interpreter *interpreter);
LineOutcome interpreter_verdict(Interpreter *interpreter, Problem *problem);
// What the last failure found in place of what it wanted. Nothing for `lacks`, whose line says it.
Text interpreter_actual_value(const Interpreter *interpreter);
// Call it at the end of the script, which may have come too soon.
bool interpreter_finish(const Interpreter *interpreter, Problem *problem);

// Draws for such a terminal, without changing how the script plays.
// Whatever is not at its default in `appearance` overrules the script's own setting.
void interpreter_draw(Interpreter *interpreter, Capabilities capabilities, Appearance appearance,
                      Canvas *canvas);

// `--record`. Each is true at once if there is nothing to do, and false if the file cannot be
// written.
bool interpreter_open_recording(Interpreter *interpreter, int script_descriptor, Problem *problem);
bool interpreter_flush_recording(Interpreter *interpreter, Problem *problem);
bool interpreter_close_recording(Interpreter *interpreter, Problem *problem);

// Each new run replaces the session, so ask again after each line.
Session *interpreter_session(const Interpreter *interpreter);
// Of the present run, or NULL.
const Pack *interpreter_pack(const Interpreter *interpreter);
ScriptSummary interpreter_summary(const Interpreter *interpreter);
