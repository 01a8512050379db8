#include "underheel/content/run_plan.h"

#include "content/other_plans.h"
#include "underheel/base/array.h"
#include "underheel/base/random.h"

#define ONLY(feature) (1U << FEATURE_##feature)

enum {
    // At most one exit of a fork leads to a choice of three, so that relics stay few.
    RISKS = ONLY(VAULT) | ONLY(EVENT),
    DETOURS = RISKS | ONLY(ELITE),
    ALL_BUT_SHOP = DETOURS | ONLY(CAGE),
    LAIR_TORCH_SECONDS = 150,
};

// What one exit of the floor above leads to. The seed picks among the features.
typedef struct {
    FloorRole role;
    unsigned features;
} Branch;

// Floors that share a zone.
typedef struct {
    int first_depth;
    ZoneKind zones[FORK_EXITS]; // By the exit that led to the first.
} Chapter;

typedef struct {
    int depth;
    int stage;
    const Chapter *chapter;
    int branch_count;
    Branch branches[FORK_EXITS];
    FloorAmounts maze;
    FloorAmounts shaft;
    FloorAmounts lair;
} PlanRow;

static const Chapter first = {.first_depth = 1, .zones = {ZONE_CELLARS, ZONE_CELLARS}};
static const Chapter second = {.first_depth = 5, .zones = {ZONE_CRYPT, ZONE_CISTERN}};
static const Chapter third = {.first_depth = 9, .zones = {ZONE_GROTTO, ZONE_CLOCKWORKS}};
static const Chapter fourth = {.first_depth = 13, .zones = {ZONE_FOUNDRY, ZONE_FOUNDRY}};

#define ONE_MAZE .branch_count = 1, .branches = {{ROLE_MAZE, ONLY(CAGE)}}
#define TWO_MAZES .branch_count = 2, .branches = {{ROLE_MAZE, RISKS}, {ROLE_MAZE, ALL_BUT_SHOP}}
#define TWO_SHAFTS .branch_count = 2, .branches = {{ROLE_SHAFT, DETOURS}, {ROLE_SHAFT, RISKS}}
#define SHOP_OR_SHAFT                                                                              \
    .branch_count = 2, .branches = {{ROLE_MAZE, ONLY(SHOP)}, {ROLE_SHAFT, DETOURS | ONLY(SHOP)}}
#define LAIRS(count) .branch_count = (count), .branches = {{.role = ROLE_LAIR}, {.role = ROLE_LAIR}}

#define MAZE(width, height, ...) .maze = {{width, height}, 0, __VA_ARGS__}
#define SHAFT(storeys, ...) .shaft = {{0, 0}, storeys, __VA_ARGS__}
#define LAIR(twisted, swift)                                                                       \
    .lair = {.twisted_percent = (twisted),                                                         \
             .swift_percent = (swift),                                                             \
             .torch_seconds = LAIR_TORCH_SECONDS}

// After a floor's size come its loners, the chances of a twist and of swiftness, its processions,
// their length, traps, hearts, chests, coins and seconds of torch.
// clang-format off
static const PlanRow rows[] = {
    {1,  0, &first,  ONE_MAZE,      MAZE(39, 19,  6,   0,  0, 2, 3,   0, 1, 1, 10, 120)},
    {2,  0, &first,  TWO_SHAFTS,    SHAFT(6,      7,   0,  0, 2, 3,  70, 1, 1, 30,  70)},
    {3,  0, &first,  SHOP_OR_SHAFT, MAZE(39, 19,  6,  50, 50, 2, 4,   2, 1, 1, 10,  60),
                                    SHAFT(6,      9,  70,  0, 2, 3, 100, 1, 1, 30,  50)},
    {4,  0, &first,  LAIRS(2),      LAIR(             30, 30)},

    {5,  0, &second, TWO_MAZES,     MAZE(43, 23,  7,  70, 70, 3, 3,   4, 1, 1,  8,  42)},
    {6,  0, &second, TWO_SHAFTS,    SHAFT(8,     12, 100,  0, 2, 3, 100, 1, 1, 20,  38)},
    {7,  0, &second, SHOP_OR_SHAFT, MAZE(47, 23,  8,  80, 80, 3, 4,   5, 1, 1,  8,  42),
                                    SHAFT(8,     13, 100,  0, 2, 4, 100, 1, 1, 20,  38)},
    {8,  0, &second, LAIRS(1),      LAIR(             80, 60)},

    {9,  0, &third,  TWO_MAZES,     MAZE(51, 27,  9, 100,100, 3, 4,   6, 1, 1,  8,  42)},
    {10, 0, &third,  TWO_SHAFTS,    SHAFT(9,     15, 100,  0, 2, 4, 100, 1, 1, 20,  38)},
    {11, 0, &third,  SHOP_OR_SHAFT, MAZE(51, 27,  9, 100,100, 3, 4,   7, 1, 1,  8,  42),
                                    SHAFT(9,     16, 100,  0, 2, 4, 100, 1, 1, 20,  38)},
    {12, 0, &third,  LAIRS(1),      LAIR(            100, 80)},

    {13, 0, &fourth, TWO_MAZES,     MAZE(51, 27,  9, 100,100, 3, 5,  11, 1, 1,  8,  38)},
    {14, 0, &fourth, TWO_SHAFTS,    SHAFT(9,     17, 100,  0, 2, 4, 100, 1, 1, 20,  34)},
    {15, 0, &fourth, SHOP_OR_SHAFT, MAZE(51, 27,  9, 100,100, 3, 5,  11, 1, 1,  8,  38),
                                    SHAFT(9,     18, 100,  0, 2, 4, 100, 1, 1, 20,  34)},
    {16, 0, &fourth, LAIRS(2),      LAIR(            100, 90)},
    {16, 1, &fourth, LAIRS(1),      LAIR(            100,  0)},
};
// clang-format on

static const PlanRow *row_of(FloorId floor) {
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].depth == floor.depth && rows[i].stage == floor.stage) {
            return &rows[i];
        }
    }
    return NULL;
}

static bool is_last(const PlanRow *row) {
    return row == &rows[COUNT_OF(rows) - 1];
}

// The bit of the path for the exit that leads to this depth.
static int bit_above(int depth) {
    return depth > 1 ? 1 << (depth - 2) : 0;
}

static int branch_bit(const PlanRow *row) {
    return row->branch_count > 1 ? bit_above(row->depth) : 0;
}

static int zone_bit(const PlanRow *row) {
    const Chapter *chapter = row->chapter;
    return chapter->zones[0] != chapter->zones[1] ? bit_above(chapter->first_depth) : 0;
}

// The two exits never offer the same. Between two floors of one role, either may have the better.
static FloorFeature choose_feature(const PlanRow *row, int branch, Random *random) {
    const bool is_alike = row->branches[0].role == row->branches[1].role && row->branch_count > 1;
    const bool is_swapped = is_alike && random_toss(random);
    const int first_feature = random_bit_of(random, row->branches[0].features);
    if ((branch == 0) != is_swapped) {
        return (FloorFeature)first_feature;
    }
    const unsigned taken = is_alike ? 1U << first_feature : 0;
    return (FloorFeature)random_bit_of(random, row->branches[1].features & ~taken);
}

static FloorEvent choose_event(FloorRole role, Random *random) {
    unsigned events = 0;
    for (FloorEvent event = 0; event < FLOOR_EVENT_COUNT; event++) {
        const bool suits = role == ROLE_MAZE || !floor_event_types[event].is_for_mazes;
        events |= event != FLOOR_EVENT_NONE && !floor_event_types[event].is_secret && suits
                      ? 1U << event
                      : 0;
    }
    return (FloorEvent)random_bit_of(random, events);
}

static MonsterKind choose_boss(const PlanRow *row, ZoneKind zone, int branch, Random *random) {
    if (is_last(row)) {
        return MONSTER_ONE_WHO_TURNS;
    }
    return zone_types[zone].bosses[(random_below(random, row->branch_count) + branch) % FORK_EXITS];
}

// A boss that is wider than a tile would not fit a corridor.
static View lair_view(const PlanRow *row, MonsterKind boss) {
    return is_last(row) || monster_types[boss].extra_tiles.x > 0 ? VIEW_SIDE : VIEW_TOP;
}

bool floor_exists(FloorId floor) {
    return floor_is_usual(floor) ? row_of(floor) != NULL : other_floor_exists(floor);
}

// One that only does harm, and needs nothing of the floor's layout.
static FloorEvent choose_omen(int difficulty, Random *random) {
    static const FloorEvent omens[] = {FLOOR_EVENT_BLACKOUT, FLOOR_EVENT_STAMPEDE,
                                       FLOOR_EVENT_TREMOR};
    return random_percent(random, handicap_strength(difficulty, HANDICAP_OMENS))
               ? omens[random_below(random, COUNT_OF(omens))]
               : FLOOR_EVENT_NONE;
}

FloorPlan floor_plan(uint64_t seed, FloorId floor) {
    if (!floor_is_usual(floor)) {
        return other_floor_plan(seed, floor);
    }
    const PlanRow *row = row_of(floor);
    const int branch = (floor.path & branch_bit(row)) != 0 ? 1 : 0;
    Random random = random_stream(seed, STREAM_PLAN, floor.depth, floor.stage);
    FloorPlan plan = {
        .id = {.depth = floor.depth,
               .stage = floor.stage,
               .path = floor.path & (branch_bit(row) | zone_bit(row)),
               .difficulty = floor.difficulty},
        .zone = row->chapter->zones[(floor.path & zone_bit(row)) != 0 ? 1 : 0],
        .depth_in_zone = floor.depth - row->chapter->first_depth,
        .role = row->branches[branch].role,
        .has_fork = !is_last(row) && row[1].branch_count > 1,
    };
    if (plan.role == ROLE_LAIR) {
        plan.boss = choose_boss(row, plan.zone, branch, &random);
        plan.view = lair_view(row, plan.boss);
        plan.amounts = row->lair;
        return plan;
    }
    plan.view = plan.role == ROLE_MAZE ? VIEW_TOP : VIEW_SIDE;
    plan.amounts = plan.role == ROLE_MAZE ? row->maze : row->shaft;
    plan.feature = choose_feature(row, branch, &random);
    plan.event = plan.feature == FEATURE_EVENT ? choose_event(plan.role, &random)
                                               : choose_omen(floor.difficulty, &random);
    return plan;
}

bool floor_advance(FloorId *floor, int exit_index) {
    if (!floor_is_usual(*floor)) {
        return other_floor_advance(floor);
    }
    const PlanRow *row = row_of(*floor);
    if (is_last(row)) {
        return false;
    }
    const PlanRow *next = row + 1;
    const int path =
        floor->stage == next->stage ? floor->path & (bit_above(next->depth) - 1) : floor->path;
    *floor = (FloorId){.depth = next->depth,
                       .stage = next->stage,
                       .path = path | (exit_index > 0 ? branch_bit(next) : 0),
                       .difficulty = floor->difficulty};
    return true;
}

int floor_variants(FloorId floor, FloorId variants[FLOOR_MAX_VARIANTS]) {
    const PlanRow *row = row_of(floor);
    const int bits = floor_is_usual(floor) ? branch_bit(row) | zone_bit(row) : 0;
    int count = 0;
    // Each subset of the bits, from none.
    floor.path = 0;
    do {
        variants[count++] = floor;
        floor.path = (floor.path - bits) & bits;
    } while (floor.path != 0);
    return count;
}

const char *floor_feature_name(FloorFeature feature) {
    static const char *const names[FEATURE_COUNT] = {[FEATURE_CAGE] = "cage",
                                                     [FEATURE_SHOP] = "shop",
                                                     [FEATURE_ELITE] = "elite",
                                                     [FEATURE_VAULT] = "vault",
                                                     [FEATURE_EVENT] = "event"};
    return names[feature];
}
