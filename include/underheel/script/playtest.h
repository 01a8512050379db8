// A script read from a descriptor, with its output and its reports on the standard streams.
#pragma once

#include "underheel/io/report.h"
#include "underheel/script/script.h"

typedef enum {
    PLAYTEST_READY,       // For playtest_next_line, once the interpreter is no longer busy.
    PLAYTEST_NEEDS_INPUT, // For playtest_read.
    PLAYTEST_ENDED,
    PLAYTEST_STOPPED, // By a problem, which has been reported.
} PlaytestStatus;

typedef struct {
    PlaytestStatus status;
    Interpreter *interpreter;
    Script *script;
    bool keeps_going;
    int64_t bad_line_count; // That it has gone on after.
} Playtest;

// Runs the whole script at full speed.
ExitStatus playtest_run(const RunRequest *request, int descriptor);

// The steps of playtest_run, for a caller with its own pace.
// NULL, with the problem reported, if the run cannot start.
Playtest *playtest_open(const RunRequest *request, int descriptor);
// Feeds the interpreter a line. With none in hand, it flushes the output instead.
void playtest_next_line(Playtest *playtest);
// Waits for more of the script.
void playtest_read(Playtest *playtest);
// Reports the problem, which ends the script.
void playtest_stop(Playtest *playtest, const Problem *problem);
// Reports the summary, and releases the playtest.
ExitStatus playtest_close(Playtest *playtest);
