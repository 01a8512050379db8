#include "dungeon/stock.h"

enum { ALTAR_LOWEST_PRICE = 45 }; // Nothing cheaper is worth a heart container.

// Offers of one kind are of different families, so that a choice is between ways to play.
static bool is_like_another(const Things *things, const Thing *thing, GearKind gear) {
    const Family family = gear_types[gear].family;
    for (int i = 0; i < things->count; i++) {
        const Thing *other = &things->all[i];
        if (other->gear == gear || (other->kind == thing->kind && family != FAMILY_NONE &&
                                    gear_types[other->gear].family == family)) {
            return true;
        }
    }
    return false;
}

static bool suits(const Thing *thing, const GearType *gear) {
    if (thing->kind == THING_ALTAR) {
        return gear->slot == SLOT_RELIC && gear->price >= ALTAR_LOWEST_PRICE;
    }
    const GearSlot slot = gear_types[thing->gear].slot == SLOT_ITEM ? SLOT_ITEM : SLOT_RELIC;
    return gear->slot == slot && gear->upgrades == GEAR_NONE &&
           (!gear->cursed || thing->kind == THING_WARE);
}

static GearKind choose_gear(Draft *draft, const Thing *thing) {
    GearKind chosen = thing->gear;
    int candidates = 0;
    for (GearKind gear = 0; gear < GEAR_KIND_COUNT; gear++) {
        if (suits(thing, &gear_types[gear]) &&
            !is_like_another(&draft->level->things, thing, gear) &&
            random_below(&draft->random, ++candidates) == 0) {
            chosen = gear;
        }
    }
    return chosen;
}

void stock_fill(Draft *draft, Thing *thing) {
    if (thing_types[thing->kind].has_gear && thing->gear != GEAR_HEART) {
        thing->gear = choose_gear(draft, thing);
    }
    if (thing->kind == THING_WARE) {
        thing->price = zone_price(draft->plan.zone, thing->gear, draft->plan.id.difficulty);
    }
}
