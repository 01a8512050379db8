// A failing script, which takes only those changes that leave it failing in the same way.
#pragma once

#include "script/shrink/statements.h"
#include "underheel/base/string_list.h"
#include "underheel/script/script.h"

typedef struct {
    const RunRequest *request;
    StringList list; // Its last statement is the one that fails.
    LineOutcome outcome;
    Buffer failure_text; // What an expectation found, or why a line was refused.

    // The statements before `at` have been played, so that each trial need only play the rest.
    Interpreter *interpreter;
    int at;

    int64_t deadline_seconds;
    int64_t changes;
} ShrinkTrial;

// Plays the script as far as its first failure, which it describes. Free the trial either way.
bool trial_open(ShrinkTrial *trial, Script *script, const RunRequest *request, int most_seconds,
                Problem *failure, Problem *problem);
void trial_free(ShrinkTrial *trial);
bool trial_has_time(const ShrinkTrial *trial);

// Goes back to the first statement.
void trial_restart(ShrinkTrial *trial);
// Whether there is time, and a statement at `at` that may be changed.
bool trial_goes_on(const ShrinkTrial *trial);
// Plays that statement, and moves past it.
void trial_advance(ShrinkTrial *trial);
// Tries these statements in place of `count` from `at` on, and keeps them if the script still fails
// in the same way. It frees them otherwise.
bool trial_replace(ShrinkTrial *trial, int count, StringList *statements);
