#include "prover/reach.h"

#include "prover/reach_map.h"
#include "prover/reach_side.h"
#include "prover/reach_top_down.h"

static Reach spread(ReachMap map) {
    if (map.simulation->grid->view == VIEW_TOP) {
        reach_spread_top_down(&map);
    } else {
        reach_spread_side(&map);
    }
    if (map.reach.answer == REACH_NO_WAY && reach_map_is_done(&map)) {
        map.reach.answer = REACH_UNKNOWN;
    }
    return reach_map_finish(&map);
}

Reach reach_find(const Simulation *simulation, Grants grants, Budget *budget) {
    ReachMap map = reach_map_create(simulation, grants, budget);
    map.stops_on_arrival = true;
    return spread(map);
}

Reach reach_find_all(const Simulation *simulation, Grants grants, Budget *budget) {
    return spread(reach_map_create(simulation, grants, budget));
}

void reach_free(Reach *reach) {
    free(reach->cells);
    reach->cells = NULL;
}
