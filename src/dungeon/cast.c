#include "underheel/dungeon/cast.h"

enum {
    EACH_NEWCOMER = 2,
    VETERAN_KINDS = 2,
    ZONES_OWN_PERCENT = 60,
};

// Every kind that comes in from one depth to another, once each.
static Cast kinds_between(int first_depth, int last_depth) {
    Cast found = {0};
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        const int depth = monster_types[kind].first_depth;
        if (depth >= first_depth && depth <= last_depth) {
            found.kinds[found.count++] = kind;
        }
    }
    return found;
}

static MonsterKind any_of(const Cast *cast, Random *random) {
    return cast->kinds[random_below(random, cast->count)];
}

Cast cast_choose(Draft *draft) {
    const int depth = draft->floor.depth;
    const int zone_depth = (int)floor_zone(draft->floor) * FLOORS_PER_ZONE + 1;
    const int wanted = int_min(draft->tuning->monsters, CAST_MAX);
    const Cast newcomers = kinds_between(depth, depth);
    const Cast own = kinds_between(zone_depth, depth);
    const Cast earlier = zone_depth > 1 ? kinds_between(1, zone_depth - 1) : own;

    Cast veterans = {0};
    while (veterans.count < VETERAN_KINDS) {
        veterans.kinds[veterans.count++] = any_of(&earlier, &draft->random);
    }
    Cast cast = {0};
    for (; cast.count < int_min(wanted, EACH_NEWCOMER * newcomers.count); cast.count++) {
        cast.kinds[cast.count] = newcomers.kinds[cast.count % newcomers.count];
    }
    while (cast.count < wanted) {
        const bool is_own = own.count > 0 && random_percent(&draft->random, ZONES_OWN_PERCENT);
        cast.kinds[cast.count++] = any_of(is_own ? &own : &veterans, &draft->random);
    }
    return cast;
}
