#include "underheel/prover/way.h"

#include "underheel/prover/search.h"

Way way_find(const Grid *grid, const Runner *from, Gait gait, const uint8_t *goals,
             int max_states) {
    Course course = course_on_grid(grid, from, gait);
    course.goals = goals;
    Search search = {.course = &course, .states_left = max_states};
    Way way = {0};
    for (Grain grain = GRAIN_COARSE; grain <= GRAIN_EXACT && !way.found; grain++) {
        search_begin(&search, grain);
        const int node = search_next_arrival(&search);
        way.found = node != NO_NODE;
        way.step_count = way.found ? search_route(&search, node, &way.steps) : 0;
        search_restore(&search, 0);
    }
    search_free(&search);
    course_free(&course);
    return way;
}

void way_free(Way *way) {
    free(way->steps);
    *way = (Way){0};
}
