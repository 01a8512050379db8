#include "content/other_plans.h"

#include "underheel/base/array.h"
#include "underheel/base/random.h"

enum {
    SHAFTS_A_ZONE = 3,
    FIRST_SHAFT_LONERS = 8,
    MOST_SHAFT_LONERS = 12,
    TWISTED_PERCENT_A_SHAFT = 15,
    // The torch holds less in each shaft, so that every plunge ends.
    FIRST_TORCH_SECONDS = 40,
    TORCH_CUT_SECONDS = 4,
    LEAST_TORCH_SECONDS = 4,
};

// It looks like the first floor, since it is the way back.
static const FloorPlan secret_plan = {
    .zone = ZONE_CELLARS,
    .depth_in_zone = 2,
    .role = ROLE_MAZE,
    .view = VIEW_TOP,
    .feature = FEATURE_EVENT,
    .event = FLOOR_EVENT_HINDSIGHT,
    .amounts = {.size = {51, 27},
                .loners = 9,
                .twisted_percent = 100,
                .processions = 3,
                .procession_length = 5,
                .traps = 6,
                .torch_seconds = 70},
};

// All of it is lit and fits one screen, so that a chain can be planned across processions.
static const FloorPlan hunt_plan = {
    .zone = ZONE_CELLARS,
    .role = ROLE_MAZE,
    .view = VIEW_TOP,
    .feature = FEATURE_CAGE,
    .is_lit = true,
    .amounts = {.size = {39, 19},
                .loners = 3,
                .processions = 3,
                .procession_length = 3,
                .hearts = 1,
                .coins = 10,
                .torch_seconds = 40},
};

static FloorPlan plunge_plan(uint64_t seed, int depth) {
    static const ZoneKind zones[] = {ZONE_CELLARS, ZONE_CRYPT,      ZONE_CISTERN,
                                     ZONE_GROTTO,  ZONE_CLOCKWORKS, ZONE_FOUNDRY};
    static const FloorFeature features[] = {FEATURE_VAULT, FEATURE_EVENT, FEATURE_ELITE,
                                            FEATURE_VAULT, FEATURE_EVENT, FEATURE_SHOP};
    static const FloorEvent events[] = {FLOOR_EVENT_STAMPEDE, FLOOR_EVENT_GOLD_RUSH,
                                        FLOOR_EVENT_HAUNTING, FLOOR_EVENT_PARADE,
                                        FLOOR_EVENT_TREMOR};
    const int above = depth - 1;
    const FloorFeature feature = features[above % COUNT_OF(features)];
    Random random = random_stream(seed, STREAM_PLAN, depth, 0);
    return (FloorPlan){
        .zone = zones[above / SHAFTS_A_ZONE % COUNT_OF(zones)],
        .depth_in_zone = above % SHAFTS_A_ZONE,
        .role = ROLE_SHAFT,
        .view = VIEW_SIDE,
        .feature = feature,
        .event = feature == FEATURE_EVENT ? events[random_below(&random, COUNT_OF(events))]
                                          : FLOOR_EVENT_NONE,
        .amounts = {.storeys = PLUNGE_STOREYS,
                    .loners = int_min(FIRST_SHAFT_LONERS + above, MOST_SHAFT_LONERS),
                    .twisted_percent = int_min(above * TWISTED_PERCENT_A_SHAFT, 100),
                    .processions = 1,
                    .procession_length = 4,
                    .traps = 100,
                    .chests = 1,
                    .coins = 40,
                    .torch_seconds = int_max(FIRST_TORCH_SECONDS - above * TORCH_CUT_SECONDS,
                                             LEAST_TORCH_SECONDS)},
    };
}

bool other_floor_exists(FloorId floor) {
    return floor.stage == 0 && (floor.mode != MODE_HUNT || floor.depth == 1);
}

FloorPlan other_floor_plan(uint64_t seed, FloorId floor) {
    FloorPlan plan = floor.mode == MODE_HUNT ? hunt_plan : secret_plan;
    plan = floor.mode == MODE_PLUNGE ? plunge_plan(seed, floor.depth) : plan;
    plan.id = floor;
    plan.id.path = 0;
    return plan;
}

bool other_floor_advance(FloorId *floor) {
    const bool goes_on = floor->mode == MODE_PLUNGE && floor->depth < MAX_DEPTH;
    floor->depth += goes_on ? 1 : 0;
    return goes_on;
}
