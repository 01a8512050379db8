// All that makes one zone unlike another. Its own rooms are the files in levels/ that bear its
// name.
#pragma once

#include "underheel/content/gear.h"
#include "underheel/content/monsters.h"
#include "underheel/content/zone_layout.h"
#include "underheel/content/zone_look.h"

enum {
    ZONE_MAX_BOSSES = 2,
    ZONE_MAX_NATIVES = 6,
};

typedef enum {
    ZONE_CELLARS,
    ZONE_CRYPT,
    ZONE_GROTTO,
    ZONE_FOUNDRY,
    ZONE_CISTERN,
    ZONE_CLOCKWORKS,
    ZONE_KIND_COUNT,
    DEFAULT_ZONE = ZONE_CELLARS, // For a level that names none, and for menus.
} ZoneKind;

typedef struct {
    const char *name;
    const char *title;
    const char *motto;
    MonsterKind bosses[ZONE_MAX_BOSSES]; // The second counts only where the run's plan forks.
    int native_count;
    MonsterKind natives[ZONE_MAX_NATIVES]; // In the order in which its floors bring them in.
    bool has_clockwork_doors;
    int markup_percent; // On the price of gear in its shop.
    MazeStyle maze;
    Prop props[ZONE_PROP_KINDS];
    Shade shades[TONE_COUNT];
    // Two characters a tile, and then any variants. Walls are block characters, so that a screen
    // still reads as plain text.
    const uint32_t *walls[WALL_PART_COUNT];
    const uint32_t *scenery[SCENERY_KIND_COUNT];
} ZoneType;

extern const ZoneType zone_types[ZONE_KIND_COUNT];

// What its shop asks.
int zone_price(ZoneKind zone, GearKind gear, int difficulty);
