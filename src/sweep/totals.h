// The sums over a sweep's runs.
#pragma once

#include "underheel/sweep/playthrough.h"

enum {
    TOTALS_MAX_DEPTH = PACK_MAX_LEVELS, // Any deeper floor of a plunge counts as this one.
    TOTALS_MAX_STALLS = 20,
    TOTALS_MAX_LISTED_RUNS = 5,
};

typedef struct {
    const char *name;
    int64_t deaths;
} CauseTotal;

typedef struct {
    int64_t entered;
    int64_t cleared;
    int64_t cleared_unhurt;
    int64_t hearts_lost;
    int64_t cleared_ticks;
} FloorTotals;

typedef struct {
    const char *name;
    FloorTotals floors;
} RoleTotals;

typedef struct {
    int64_t runs; // That ended with it.
    int64_t wins;
    int64_t uses;
} GearTotals;

// The sum, the least and the most of a number that each run has.
typedef struct {
    int64_t sum;
    int64_t least;
    int64_t most;
} Spread;

typedef struct {
    uint64_t seed;
    int depth;
} StalledRun;

// Start from {0}.
typedef struct {
    int64_t runs;
    int64_t wins;
    int64_t deaths;
    int64_t stalls;
    int64_t cleared_first_floor;
    int64_t met_boss;
    int64_t torch_burnt_out;
    int64_t used_item;
    Spread scores; // Of all runs.
    Spread won_ticks;
    Spread won_relics;
    Spread won_coins;
    Spread won_item_uses;
    FloorTotals by_depth[TOTALS_MAX_DEPTH + 1]; // A floor's stages count as one.
    FloorTotals by_view[VIEW_COUNT];            // Without bosses' floors.
    FloorTotals by_zone[ZONE_KIND_COUNT];
    FloorTotals by_feature[FEATURE_COUNT];
    FloorTotals by_event[FLOOR_EVENT_COUNT];
    FloorTotals by_boss[MONSTER_KIND_COUNT];
    int role_count;
    RoleTotals *roles;
    int cause_count;
    CauseTotal causes[(int)MONSTER_KIND_COUNT + HARM_KIND_COUNT]; // The deadliest first.
    MonsterCounts monsters[MONSTER_KIND_COUNT];
    GearTotals gear[GEAR_KIND_COUNT];
    StalledRun first_stalls[TOTALS_MAX_STALLS];
    int listed_run_count;
    Playthrough *listed_runs; // The first few.
} Totals;

void totals_add(Totals *totals, const Playthrough *playthrough);
void totals_free(Totals *totals);
