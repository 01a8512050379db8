#include "dungeon/roster.h"

Roster roster_choose(Draft *draft) {
    const ZoneType *zone = &zone_types[draft->plan.zone];
    Roster roster = {.count = 1, .kinds = {MONSTER_RAT}};
    while (roster.count <= draft->plan.amounts.loners) {
        roster.kinds[roster.count++] =
            zone->natives[random_below(&draft->random, zone->native_count)];
    }
    return roster;
}
