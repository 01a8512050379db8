// Pathfinding for the hero, through the prover's search. The bot uses it.
#pragma once

#include "underheel/physics/runner.h"
#include "underheel/prover/route.h"

typedef struct {
    bool found;
    RouteStep *steps;
    int step_count;
} HeroPath;

// An unhurt path to the nearest cell that is set in `goals`, by grid_index, from any state in side
// view or from a tile's centre in top-down view. It pulls no lever, and passes over exits.
// A path that needs more than about `max_states` to find is not found.
HeroPath hero_path_find(const Grid *grid, const Runner *from, RunnerPerks perks,
                        const uint8_t *goals, int max_states);
void hero_path_free(HeroPath *path);
