// What a level's solution does when it is played, and writing one. script/level_verdict.h plays it.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/problem.h"
#include "underheel/game/world.h"
#include "underheel/prover/route.h"

enum { SOLUTION_MAX_TICKS = 20 * 60 * TICKS_PER_SECOND };

// A solution is for this run, which is how a level starts unless options say otherwise.
#define SOLUTION_RUN_OPTIONS ((RunOptions){.seed = 1, .depth = 1})

typedef enum {
    SOLUTION_NONE,
    SOLUTION_WINS,
    SOLUTION_FAILS,   // It does not win, or one of its expectations is not met.
    SOLUTION_REFUSED, // It has a bad line, so the file is malformed.
} SolutionStatus;

typedef struct {
    SolutionStatus status;
    Problem problem; // Why it fails or is refused, at a line of the level's file. It names no file.
} SolutionResult;

// The first hero's commands, a tick each, as the fewest steps. Free its steps.
StepList solution_steps(const Commands *commands, int tick_count);
// Whether they win the level, played from its start with SOLUTION_RUN_OPTIONS.
bool solution_steps_win(const Level *level, const StepList *steps);
// Adds them as lines of a script.
void solution_write_steps(const StepList *steps, Buffer *script);

// Adds the lines of a [solution], without that heading, for a play's commands. False, with nothing
// added, if they are too many, or do not win from the level's start with SOLUTION_RUN_OPTIONS.
bool solution_write(const Level *level, const Commands *commands, int tick_count, Buffer *script,
                    Problem *problem);
