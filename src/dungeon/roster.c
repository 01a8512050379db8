#include "dungeon/roster.h"

enum {
    LEARNING_FLOORS = 3,         // A zone brings in its natives over this many.
    VETERAN_PERCENT_A_FLOOR = 4, // For each floor of depth.
    MOST_VETERAN_PERCENT = 60,
    VETERANS_A_CHAPTER = 2,
    MIXED_PERCENT = 40,
    MAX_AMBUSHERS = 2,
    ESCORTS = 3,
};

#define AMBUSHES (TRAIT_SLEEPS | TRAIT_DISGUISED)
// With one of these, a monster would drop out of a procession or hold it up.
#define BREAKS_STEP (AMBUSHES | TRAIT_TRAIN | TRAIT_SHOOTS | TRAIT_CHARGES | TRAIT_SLIMES)
// With one of these, a procession could not be eaten in one run from the tail.
#define SPOILS_CHAIN                                                                               \
    (BREAKS_STEP | TRAIT_SHUTS_DOORS | TRAIT_BACKWARDS | TRAIT_STINGS | TRAIT_SWIVELS |            \
     TRAIT_EXPLODES | TRAIT_SPAWNS | TRAIT_BEAMS)
#define TAKES_NO_TRAIT                                                                             \
    (TRAITS_WITH_MOODS | TRAIT_LANCE | TRAIT_BACKWARDS | TRAIT_PAIRED | TRAIT_SPINY)
#define CANNOT_CARRY (AMBUSHES | TRAIT_TRAIN | TRAIT_BACKWARDS)

// A bit for each MonsterKind.
typedef uint64_t Kinds;
_Static_assert(MONSTER_KIND_COUNT <= 64, "Kinds has a bit for each monster.");

// The kinds that a floor draws on.
typedef struct {
    Draft *draft;
    Kinds newcomers;
    Kinds natives; // Those brought in so far, newcomers included.
    Kinds veterans;
} Pool;

static Kinds only(MonsterKind kind) {
    return (Kinds)1 << kind;
}

static MonsterKind pick(Random *random, Kinds kinds) {
    return (MonsterKind)random_bit_of(random, kinds);
}

// Those that the zone's first floors bring in, and that suit this floor's view.
static Kinds natives_of(const Draft *draft, ZoneKind zone, int floors) {
    const ZoneType *type = &zone_types[zone];
    const int count = (type->native_count * floors + LEARNING_FLOORS - 1) / LEARNING_FLOORS;
    Kinds kinds = 0;
    for (int i = 0; i < int_min(count, type->native_count); i++) {
        if (draft_view(draft) == VIEW_TOP || !monster_types[type->natives[i]].is_for_mazes) {
            kinds |= only(type->natives[i]);
        }
    }
    return kinds;
}

// Up to two kinds from a zone of each chapter above.
static Kinds choose_veterans(Draft *draft) {
    const int floors_above = draft->plan.id.depth - draft->plan.depth_in_zone - 1;
    if (floors_above == 0) {
        return 0;
    }
    Random *random = &draft->random;
    Kinds kinds = 0;
    for (int depth = 1; depth <= floors_above; depth++) {
        const FloorId any = {.depth = depth, .mode = draft->plan.id.mode};
        if (floor_plan(draft->seed, any).depth_in_zone > 0) {
            continue;
        }
        const FloorId above = {.depth = depth,
                               .path = random_below(random, LAST_PATH + 1),
                               .mode = draft->plan.id.mode};
        const ZoneKind zone = floor_plan(draft->seed, above).zone;
        for (int i = 0; i < VETERANS_A_CHAPTER; i++) {
            kinds |= only(pick(random, natives_of(draft, zone, LEARNING_FLOORS)));
        }
    }
    return kinds;
}

static Kinds without(Kinds kinds, Traits traits) {
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        kinds &= (monster_types[kind].traits & traits) != 0 ? ~only(kind) : kinds;
    }
    return kinds;
}

static Kinds of_pace(Kinds kinds, MonsterPace pace) {
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        kinds &= monster_types[kind].pace != pace ? ~only(kind) : kinds;
    }
    return kinds;
}

// Those that a hero soon catches up with, and can then strike.
static Kinds catchable(Kinds kinds) {
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        kinds &= (monster_types[kind].weak_top_down & SIDE_BACK) == 0 ? ~only(kind) : kinds;
    }
    return kinds & ~of_pace(kinds, PACE_FAST);
}

// Rats and zombies are at home anywhere, so there is a kind for either pace.
static Kinds marchers(const Pool *pool) {
    return catchable(without(pool->natives | pool->veterans, SPOILS_CHAIN)) | only(MONSTER_RAT) |
           only(MONSTER_ZOMBIE);
}

static Procession *add_procession(Roster *roster, MonsterKind kind, int length) {
    Procession *procession = &roster->processions[roster->procession_count++];
    procession->length = int_min(length, PROCESSION_MAX_LENGTH);
    for (int i = 0; i < procession->length; i++) {
        procession->members[i] = (Spawn){.kind = kind, .procession = roster->procession_count};
    }
    return procession;
}

// Those of one pace still keep step when an event hurries them.
static MonsterPace pace_of(Spawn spawn) {
    return spawn_pace(&spawn, FLOOR_EVENT_NONE);
}

static bool can_be_escorted(Spawn carrier) {
    return !spawn_has(&carrier, BREAKS_STEP | TRAIT_SHUTS_DOORS) && pace_of(carrier) != PACE_FAST;
}

static bool can_be_hurried(const Draft *draft, Spawn spawn) {
    return !floor_event_types[draft->plan.event].makes_swift && pace_of(spawn) != PACE_FAST;
}

// It must keep a weak side, and be one that the hero can leave alone.
static bool can_be_spiny(const Draft *draft, Spawn spawn) {
    const Traits barred =
        draft_view(draft) == VIEW_SIDE ? TRAIT_SPINY | TRAIT_STINGS | TRAIT_FLIES : TAKES_NO_TRAIT;
    return !spawn.carries_key && spawn.procession == 0 && !spawn_has(&spawn, barred) &&
           (draft_view(draft) == VIEW_SIDE ||
            (monster_types[spawn.kind].weak_top_down & SIDE_FLANKS) != 0);
}

// A monster gets no twist that it would not notice, and no second attack.
static bool suits(const Draft *draft, Spawn spawn, Twist twist) {
    const TwistType *type = &twist_types[twist];
    const Spawn twisted = {.kind = spawn.kind, .twists = spawn.twists | 1U << twist};
    if (twisted.twists == spawn.twists || twist == TWIST_CHAMPION ||
        (type->is_for_carriers && !spawn.carries_key) ||
        ((twisted.twists & 1U << TWIST_ESCORTED) != 0 && !can_be_escorted(twisted)) ||
        (spawn.procession > 0 && spawn_has(&twisted, SPOILS_CHAIN))) {
        return false;
    }
    if (twist == TWIST_SPINY) {
        return can_be_spiny(draft, spawn);
    }
    if (twist == TWIST_SWIFT) {
        return spawn.carries_key && can_be_hurried(draft, spawn);
    }
    return type->traits == 0 ||
           (draft->plan.amounts.twisted_percent > 0 && !spawn_has(&spawn, TAKES_NO_TRAIT));
}

// Leaves the monster as it is if no twist is left that suits it.
static void add_twist(Draft *draft, Spawn *spawn) {
    const Spawn plain = *spawn;
    int candidates = 0;
    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        if (suits(draft, plain, twist) && random_below(&draft->random, ++candidates) == 0) {
            spawn->twists = plain.twists | 1U << twist;
        }
    }
}

static bool is_twist_due(Draft *draft) {
    return random_percent(&draft->random, draft->plan.amounts.twisted_percent);
}

// In a shaft a swift walker is only out of the way sooner.
static Twists swiftness_due(Draft *draft, Spawn spawn) {
    const bool is_due = draft_view(draft) == VIEW_TOP && can_be_hurried(draft, spawn) &&
                        random_percent(&draft->random, draft->plan.amounts.swift_percent);
    return is_due ? 1U << TWIST_SWIFT : 0;
}

void roster_twist_loner(Draft *draft, Spawn *loner) {
    if (!spawn_has(loner, CANNOT_CARRY) && is_twist_due(draft)) {
        add_twist(draft, loner);
    }
    loner->twists |= swiftness_due(draft, *loner);
}

static Spawn choose_carrier(const Pool *pool) {
    const Kinds natives = catchable(without(pool->natives, CANNOT_CARRY));
    const Kinds kinds = natives != 0 ? natives : marchers(pool);
    return (Spawn){.kind = pick(&pool->draft->random, kinds), .carries_key = true};
}

static void add_carriers(Roster *roster, const Pool *pool) {
    Draft *draft = pool->draft;
    const bool is_elite = draft->plan.feature == FEATURE_ELITE;
    if (draft_view(draft) == VIEW_SIDE && !is_elite) {
        return;
    }
    Spawn carrier = choose_carrier(pool);
    carrier.twists = is_elite ? 1U << TWIST_CHAMPION : 0;
    add_twist(draft, &carrier);
    if (is_elite || is_twist_due(draft)) {
        add_twist(draft, &carrier);
    }
    if ((carrier.twists & 1U << TWIST_ESCORTED) != 0) {
        const MonsterKind escort = pick(&draft->random, of_pace(marchers(pool), pace_of(carrier)));
        const int length = int_max(draft->plan.amounts.procession_length, 1 + ESCORTS);
        Spawn *head = add_procession(roster, escort, length)->members;
        carrier.procession = head->procession;
        *head = carrier;
    } else {
        roster->carriers[roster->carrier_count++] = carrier;
    }
    for (int i = 0; i < floor_event_types[draft->plan.event].extra_keys; i++) {
        roster->carriers[roster->carrier_count++] = choose_carrier(pool);
    }
}

// Its last is then a question to answer before the rest can be eaten.
static void mix(Procession *procession, const Pool *pool) {
    Spawn *last = &procession->members[procession->length - 1];
    const Kinds in_step = without(pool->natives | pool->veterans, BREAKS_STEP);
    const Kinds others = of_pace(in_step, pace_of(*last)) & ~only(last->kind);
    if (others != 0) {
        last->kind = pick(&pool->draft->random, others);
    }
}

// All have the same twists, so that they keep in step.
static void twist_all(Procession *procession, Twists twists) {
    for (int i = 0; i < procession->length; i++) {
        procession->members[i].twists |= twists;
    }
}

// The first is never mixed, so that each floor has a whole chain to take.
static void add_processions(Roster *roster, const Pool *pool) {
    const FloorPlan *plan = &pool->draft->plan;
    const FloorEventType *event = &floor_event_types[plan->event];
    Random *random = &pool->draft->random;
    const int length = plan->amounts.procession_length + event->extra_procession_length;
    Kinds kinds = marchers(pool);
    for (int i = 0; i < plan->amounts.processions; i++) {
        const MonsterKind kind = plan->id.depth == 1 && i == 0 ? MONSTER_RAT : pick(random, kinds);
        Procession *procession = add_procession(roster, kind, length);
        if (is_twist_due(pool->draft)) {
            add_twist(pool->draft, procession->members);
            twist_all(procession, procession->members->twists);
        } else if (i > 0 && random_percent(random, MIXED_PERCENT)) {
            mix(procession, pool);
        }
        twist_all(procession, swiftness_due(pool->draft, procession->members[0]));
        if (i > 0 && draft_view(pool->draft) == VIEW_SIDE && is_twist_due(pool->draft)) {
            // One to bounce over.
            procession->members[procession->length / 2].twists |= 1U << TWIST_SPINY;
        }
        kinds = kinds == only(kind) ? marchers(pool) : kinds & ~only(kind);
    }
}

static MonsterKind choose_loner(const Pool *pool, const Roster *roster) {
    Random *random = &pool->draft->random;
    if (floor_event_types[pool->draft->plan.event].has_thieves && roster->loner_count % 2 == 0) {
        return MONSTER_THIEF;
    }
    int ambushers = 0;
    for (int i = 0; i < roster->loner_count; i++) {
        ambushers += spawn_has(&roster->loners[i], AMBUSHES) ? 1 : 0;
    }
    const Traits barred = ambushers >= MAX_AMBUSHERS ? AMBUSHES : 0;
    const Kinds veterans = without(pool->veterans, barred);
    const int percent =
        int_min(VETERAN_PERCENT_A_FLOOR * pool->draft->plan.id.depth, MOST_VETERAN_PERCENT);
    const bool is_veteran = veterans != 0 && random_percent(random, percent);
    return pick(random, is_veteran ? veterans : without(pool->natives, barred));
}

// Longer processions take the place of loners, so that no event makes a crowd.
static void add_loners(Roster *roster, const Pool *pool) {
    const FloorPlan *plan = &pool->draft->plan;
    const int wanted =
        plan->amounts.loners - floor_event_types[plan->event].extra_procession_length;
    for (Kinds left = pool->newcomers; left != 0; left &= left - 1) {
        roster->loners[roster->loner_count++] = (Spawn){.kind = (MonsterKind)__builtin_ctzll(left)};
    }
    while (roster->loner_count < int_min(wanted, ROSTER_MAX_LONERS)) {
        Spawn loner = {.kind = choose_loner(pool, roster)};
        roster_twist_loner(pool->draft, &loner);
        roster->loners[roster->loner_count++] = loner;
    }
}

Roster roster_choose(Draft *draft) {
    const FloorPlan *plan = &draft->plan;
    Pool pool = {.draft = draft,
                 .natives = natives_of(draft, plan->zone, plan->depth_in_zone + 1),
                 .veterans = choose_veterans(draft)};
    pool.newcomers = pool.natives & ~natives_of(draft, plan->zone, plan->depth_in_zone);
    Roster roster = {0};
    add_carriers(&roster, &pool);
    add_processions(&roster, &pool);
    add_loners(&roster, &pool);
    return roster;
}
