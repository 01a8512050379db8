#include "underheel/content/run_plan.h"

#include <stddef.h>

// clang-format off
static const FloorPlan floors[] = {
    {.id = {1, 0}, .zone = ZONE_CELLARS, .role = ROLE_MAZE, .size = {39, 19}, .monsters = 6,
     .hearts = 1, .chests = 1, .coins = 30, .torch_seconds = 120},
    {.id = {2, 0}, .zone = ZONE_CELLARS, .role = ROLE_SHAFT, .storeys = 7, .monsters = 10,
     .traps = 60, .hearts = 1, .chests = 1, .coins = 70, .torch_seconds = 120},
    {.id = {3, 0}, .zone = ZONE_CELLARS, .role = ROLE_MARKET, .size = {39, 19}, .monsters = 8,
     .traps = 2, .chests = 1, .coins = 26, .torch_seconds = 130, .has_altar = true},
    {.id = {4, 0}, .zone = ZONE_CELLARS, .role = ROLE_LAIR, .lair = "cellars"},

    {.id = {5, 0}, .zone = ZONE_CRYPT, .role = ROLE_MAZE, .size = {39, 19}, .monsters = 11,
     .traps = 3, .chests = 1, .coins = 26, .torch_seconds = 120, .has_altar = true},
    {.id = {6, 0}, .zone = ZONE_CRYPT, .role = ROLE_SHAFT, .storeys = 7, .monsters = 19,
     .traps = 75, .chests = 1, .coins = 60, .torch_seconds = 120},
    {.id = {7, 0}, .zone = ZONE_CRYPT, .role = ROLE_MARKET, .size = {39, 23}, .monsters = 14,
     .traps = 5, .chests = 1, .coins = 24, .torch_seconds = 130},
    {.id = {8, 0}, .zone = ZONE_CRYPT, .role = ROLE_LAIR, .lair = "crypt"},

    {.id = {9, 0}, .zone = ZONE_GROTTO, .role = ROLE_MAZE, .size = {43, 23}, .monsters = 14,
     .traps = 6, .chests = 1, .coins = 24, .torch_seconds = 120, .has_altar = true},
    {.id = {10, 0}, .zone = ZONE_GROTTO, .role = ROLE_SHAFT, .storeys = 8, .monsters = 22,
     .traps = 90, .chests = 1, .coins = 50, .torch_seconds = 120},
    {.id = {11, 0}, .zone = ZONE_GROTTO, .role = ROLE_MARKET, .size = {47, 23}, .monsters = 17,
     .traps = 8, .chests = 1, .coins = 24, .torch_seconds = 130},
    {.id = {12, 0}, .zone = ZONE_GROTTO, .role = ROLE_LAIR, .lair = "grotto"},

    {.id = {13, 0}, .zone = ZONE_FOUNDRY, .role = ROLE_MAZE, .size = {47, 23}, .monsters = 18,
     .traps = 8, .chests = 1, .coins = 24, .torch_seconds = 120, .has_altar = true},
    {.id = {14, 0}, .zone = ZONE_FOUNDRY, .role = ROLE_SHAFT, .storeys = 8, .monsters = 28,
     .traps = 100, .chests = 1, .coins = 50, .torch_seconds = 120},
    {.id = {15, 0}, .zone = ZONE_FOUNDRY, .role = ROLE_MARKET, .size = {47, 27}, .monsters = 22,
     .traps = 10, .chests = 1, .coins = 24, .torch_seconds = 130},
    {.id = {16, 0}, .zone = ZONE_FOUNDRY, .role = ROLE_LAIR, .lair = "foundry"},
    {.id = {16, 1}, .zone = ZONE_FOUNDRY, .role = ROLE_LAIR, .lair = "last"},
};
// clang-format on

const FloorPlan *floor_plan(FloorId floor) {
    for (int i = 0; i < COUNT_OF(floors); i++) {
        if (floors[i].id.depth == floor.depth && floors[i].id.stage == floor.stage) {
            return &floors[i];
        }
    }
    return NULL;
}

bool floor_advance(FloorId *floor) {
    const FloorPlan *next = floor_plan(*floor) + 1;
    if (next == floors + COUNT_OF(floors)) {
        return false;
    }
    *floor = next->id;
    return true;
}

int zone_first_depth(ZoneKind zone) {
    const FloorPlan *plan = floors;
    while (plan->zone != zone) {
        plan++;
    }
    return plan->id.depth;
}
