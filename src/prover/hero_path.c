#include "underheel/prover/hero_path.h"

#include "prover/search.h"

enum { UNITS_PER_STATE = 40 };

HeroPath hero_path_find(const Grid *grid, const Runner *from, RunnerPerks perks,
                        const uint8_t *goals, int max_states) {
    Simulation simulation = simulation_on_grid(grid, from, perks);
    simulation.goals = goals;
    Budget budget = {.units_left = (int64_t)max_states * UNITS_PER_STATE};
    Search search = {.simulation = &simulation, .budget = &budget};
    HeroPath path = {0};
    for (Precision precision = PRECISION_COARSE; precision <= PRECISION_EXACT && !path.found;
         precision++) {
        search_begin(&search, precision);
        const int node = search_next_arrival(&search);
        path.found = node != NO_NODE;
        path.step_count = path.found ? search_route(&search, node, &path.steps) : 0;
        search_restore(&search, 0);
    }
    search_free(&search);
    simulation_free(&simulation);
    return path;
}

void hero_path_free(HeroPath *path) {
    free(path->steps);
    *path = (HeroPath){0};
}
