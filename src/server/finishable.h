// Whether a level is fit to be given to players.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/level/level.h"

typedef enum {
    FINISHABLE_YES,
    FINISHABLE_NO,
    FINISHABLE_UNDECIDED,
    FINISHABLE_MALFORMED, // Its solution has a bad line.
} Finishable;

// As `check` decides. With any answer but the first, the problem has the reason.
Finishable finishable_ask(const Level *level, Problem *problem);
