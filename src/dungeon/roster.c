#include "dungeon/roster.h"

enum {
    EACH_NEWCOMER = 2,
    VETERAN_KINDS = 3,
    ZONES_OWN_PERCENT = 60,
    MOST_OF_ONE_NEWCOMER_PERCENT = 35,
};

// Every kind that comes in from one depth to another, once each.
static Roster kinds_between(int first_depth, int last_depth) {
    Roster found = {0};
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        const int depth = monster_types[kind].first_depth;
        if (depth >= first_depth && depth <= last_depth) {
            found.kinds[found.count++] = kind;
        }
    }
    return found;
}

static MonsterKind any_of(const Roster *roster, Random *random) {
    return roster->kinds[random_below(random, roster->count)];
}

static int count_of_kind(const Roster *roster, MonsterKind kind) {
    int count = 0;
    for (int i = 0; i < roster->count; i++) {
        count += roster->kinds[i] == kind;
    }
    return count;
}

// A few of the kinds that came in before this depth. The first floors have only their own.
static Roster choose_veterans(int depth, Random *random) {
    Roster left = kinds_between(1, int_max(depth - 1, 1));
    Roster veterans = {0};
    while (veterans.count < VETERAN_KINDS && left.count > 0) {
        MonsterKind *kind = &left.kinds[random_below(random, left.count)];
        veterans.kinds[veterans.count++] = *kind;
        *kind = left.kinds[--left.count];
    }
    return veterans;
}

Roster roster_choose(Draft *draft) {
    Random *random = &draft->random;
    const int depth = draft->plan->id.depth;
    const int zone_depth = zone_first_depth(draft->plan->zone);
    const int wanted = int_min(draft->plan->monsters, ROSTER_MAX);
    const Roster newcomers = kinds_between(depth, depth);
    const Roster own = kinds_between(zone_depth, depth);
    const Roster veterans = choose_veterans(zone_depth, random);

    Roster roster = {0};
    for (; roster.count < int_min(wanted, EACH_NEWCOMER * newcomers.count); roster.count++) {
        roster.kinds[roster.count] = newcomers.kinds[roster.count % newcomers.count];
    }
    while (roster.count < wanted) {
        const bool is_own = own.count > 0 && random_percent(random, ZONES_OWN_PERCENT);
        const MonsterKind kind = any_of(is_own ? &own : &veterans, random);
        const bool is_too_many =
            monster_types[kind].first_depth == depth &&
            100 * count_of_kind(&roster, kind) >= MOST_OF_ONE_NEWCOMER_PERCENT * wanted;
        roster.kinds[roster.count++] = is_too_many ? any_of(&veterans, random) : kind;
    }
    return roster;
}
