#include "underheel/content/gear.h"

#include <stddef.h>

GearList gear_in_slot(GearSlot slot) {
    GearList list = {0};
    for (GearKind gear = 0; gear < GEAR_KIND_COUNT; gear++) {
        if (gear_types[gear].slot == slot) {
            list.all[list.count++] = gear;
        }
    }
    return list;
}

const char *gear_hint(GearKind gear, View view) {
    const GearType *type = &gear_types[gear];
    return view == VIEW_SIDE && type->side_hint != NULL ? type->side_hint : type->hint;
}

GearKind gear_upgrade_of(GearKind item) {
    for (GearKind gear = 0; item != GEAR_NONE && gear < GEAR_KIND_COUNT; gear++) {
        if (gear_types[gear].upgrades == item) {
            return gear;
        }
    }
    return GEAR_NONE;
}

const char *family_name(Family family) {
    static const char *const names[FAMILY_COUNT] = {
        [FAMILY_NONE] = "none", [FAMILY_DOOR] = "door",   [FAMILY_CORPSE] = "corpse",
        [FAMILY_AIR] = "air",   [FAMILY_TORCH] = "torch", [FAMILY_CHAIN] = "chain",
        [FAMILY_ITEM] = "item", [FAMILY_COIN] = "coin",   [FAMILY_HUNTER] = "hunter"};
    return names[family];
}
