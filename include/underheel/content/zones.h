// The zones of the dungeon.
#pragma once

#include "underheel/content/monsters.h"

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
    int markup_percent; // On the price of gear in its shop.
    int heart_markup_percent;
} ZoneType;

extern const ZoneType zone_types[ZONE_KIND_COUNT];
