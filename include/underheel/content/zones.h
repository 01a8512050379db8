// The plan of a run: four zones of four floors.
#pragma once

#include "underheel/content/monsters.h"

enum {
    FLOORS_PER_ZONE = 4,
    FLOOR_COUNT = 16,
};

typedef enum {
    ZONE_CELLARS,
    ZONE_CRYPT,
    ZONE_GROTTO,
    ZONE_FOUNDRY,
    ZONE_KIND_COUNT,
} ZoneKind;

typedef struct {
    const char *name;
    const char *title;
    const char *motto;
    MonsterKind boss;
    View boss_view;
} ZoneType;

extern const ZoneType zone_types[ZONE_KIND_COUNT];

typedef struct {
    int depth; // From 1 to FLOOR_COUNT.
    int stage; // 0, except for the last floor's second half, in side view, which is 1.
} FloorId;

typedef enum {
    ROLE_MAZE,
    ROLE_SHAFT,
    ROLE_MARKET,
    ROLE_LAIR,
} FloorRole;

ZoneKind floor_zone(FloorId floor);
FloorRole floor_role(FloorId floor);
View floor_view(FloorId floor);
// Moves on to the next floor or stage. False after the last.
bool floor_advance(FloorId *floor);
