// The prover's search for those who only want to get somewhere, such as the bot.
#pragma once

#include "underheel/physics/runner.h"
#include "underheel/prover/route.h"

typedef struct {
    bool found;
    RouteStep *steps;
    int step_count;
} Way;

// An unhurt way to the nearest cell that is set in `goals`, by grid_index, from any state in side
// view or from a tile's centre in top-down view. It pulls no lever, and passes over exits.
// A way that needs more than `max_states` to find is not found.
Way way_find(const Grid *grid, const Runner *from, Gait gait, const uint8_t *goals, int max_states);
void way_free(Way *way);
