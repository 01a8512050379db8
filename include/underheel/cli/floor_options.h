// The options that choose a floor, but for its seed: shared by runs, `map` and `check`.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/content/run_plan.h"

#define MODE_OPTIONS_HELP                                                                          \
    "  --rank N          from 0 to 10; each adds a handicap to those before it\n"                  \
    "  --mode dungeon|hunt|plunge  a hunt is for score, and a plunge for depth\n"

// As typed. NULL for one that was not given.
typedef struct {
    const char *mode;
    const char *rank;
    const char *floor;
    const char *path;
} FloorOptions;

// Changes what they name and keeps the rest. It refuses what cannot go together.
bool floor_options_apply(const FloorOptions *typed, FloorId *floor, Problem *problem);
// Refuses a rank or a short mode, which the daily cannot have.
bool floor_options_check_daily(FloorId floor, Problem *problem);
