// Everything that the hero can find, buy or be given.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "underheel/content/hue.h"
#include "underheel/content/stats.h"
#include "underheel/content/view.h"

typedef enum {
    GEAR_NONE,
    GEAR_HEART,
    GEAR_BRICK,
    GEAR_BOOMERANG,
    GEAR_BOMB,
    GEAR_HOURGLASS,
    GEAR_SNARE,
    GEAR_GRAPPLE,
    GEAR_CHALK,
    GEAR_SPRING_BOOTS,
    GEAR_LONG_SPUR,
    GEAR_IRON_HEEL,
    GEAR_SALAMANDER_SKIN,
    GEAR_DOMINO,
    GEAR_KNOCKER,
    GEAR_BUCKLER,
    GEAR_FANG,
    GEAR_METRONOME,
    GEAR_MAGNET,
    GEAR_LAMP_OIL,
    GEAR_GLASS_CROWN,
    GEAR_RED_SHOES,
    GEAR_KIND_COUNT,
} GearKind;

typedef enum {
    SLOT_NONE,
    SLOT_ITEM,  // The hero holds one. It recharges, and is never used up.
    SLOT_RELIC, // The hero wears any number.
} GearSlot;

typedef struct {
    const char *name;
    GearSlot slot;
    Hue hue;
    bool cursed;
    int price;
    int recharge_seconds;      // An item's.
    int16_t stats[STAT_COUNT]; // A relic's.
    const char *hints[VIEW_COUNT];
} GearType;

extern const GearType gear_types[GEAR_KIND_COUNT];

typedef struct {
    int count;
    GearKind all[GEAR_KIND_COUNT];
} GearList;

// In the order of the table.
GearList gear_in_slot(GearSlot slot);
