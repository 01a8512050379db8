#include "underheel/dungeon/cast.h"

enum {
    EACH_NEWCOMER = 2,
    VETERAN_KINDS = 3,
    ZONES_OWN_PERCENT = 70,
    MOST_OF_ONE_NEWCOMER_PERCENT = 35,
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

static int count_of_kind(const Cast *cast, MonsterKind kind) {
    int count = 0;
    for (int i = 0; i < cast->count; i++) {
        count += cast->kinds[i] == kind;
    }
    return count;
}

// A few of the kinds that came in before this depth. The first floors have only their own.
static Cast choose_veterans(int depth, Random *random) {
    Cast left = kinds_between(1, int_max(depth - 1, 1));
    Cast veterans = {0};
    while (veterans.count < VETERAN_KINDS && left.count > 0) {
        MonsterKind *kind = &left.kinds[random_below(random, left.count)];
        veterans.kinds[veterans.count++] = *kind;
        *kind = left.kinds[--left.count];
    }
    return veterans;
}

Cast cast_choose(Draft *draft) {
    Random *random = &draft->random;
    const int depth = draft->floor.depth;
    const int zone_depth = (int)floor_zone(draft->floor) * FLOORS_PER_ZONE + 1;
    const int wanted = int_min(draft->tuning->monsters, CAST_MAX);
    const Cast newcomers = kinds_between(depth, depth);
    const Cast own = kinds_between(zone_depth, depth);
    const Cast veterans = choose_veterans(zone_depth, random);

    Cast cast = {0};
    for (; cast.count < int_min(wanted, EACH_NEWCOMER * newcomers.count); cast.count++) {
        cast.kinds[cast.count] = newcomers.kinds[cast.count % newcomers.count];
    }
    while (cast.count < wanted) {
        const bool is_own = own.count > 0 && random_percent(random, ZONES_OWN_PERCENT);
        const MonsterKind kind = any_of(is_own ? &own : &veterans, random);
        const bool is_too_many =
            monster_types[kind].first_depth == depth &&
            100 * count_of_kind(&cast, kind) >= MOST_OF_ONE_NEWCOMER_PERCENT * wanted;
        cast.kinds[cast.count++] = is_too_many ? any_of(&veterans, random) : kind;
    }
    return cast;
}
