#include "dungeon/stock.h"

enum {
    ALTAR_LOWEST_PRICE = 50, // Nothing cheaper is worth a heart container.
    ALTAR_HIGHEST_PRICE = 100,
};

static bool is_on_floor(const Things *things, GearKind gear) {
    for (int i = 0; i < things->count; i++) {
        if (things->all[i].gear == gear) {
            return true;
        }
    }
    return false;
}

static bool suits(const Thing *thing, const GearType *gear) {
    if (thing->kind == THING_WARE) {
        return gear->slot == gear_types[thing->gear].slot;
    }
    if (thing->kind == THING_ALTAR) {
        return gear->slot == SLOT_RELIC && gear->price >= ALTAR_LOWEST_PRICE &&
               gear->price <= ALTAR_HIGHEST_PRICE;
    }
    return gear->slot != SLOT_NONE && !gear->cursed && gear->price < ALTAR_LOWEST_PRICE;
}

static GearKind choose_gear(Draft *draft, const Thing *thing) {
    GearKind chosen = thing->gear;
    int candidates = 0;
    for (GearKind gear = 0; gear < GEAR_KIND_COUNT; gear++) {
        if (suits(thing, &gear_types[gear]) && !is_on_floor(&draft->level->things, gear) &&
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
        thing->price = zone_price(draft->plan.zone, thing->gear);
    }
}
