#include "game/surroundings/restock.h"

enum { UPGRADE_PERCENT = 60 };

bool restock_is_useful(const World *world, const Hero *hero, GearKind gear) {
    const GearType *type = &gear_types[gear];
    if (!hero_wants(hero, gear)) {
        return false;
    }
    if (type->slot == SLOT_ITEM) {
        return type->upgrades != GEAR_NONE ? type->upgrades == hero->item
                                           : gear != gear_base_of(hero->item);
    }
    const bool has_shop_ahead = world->floor.id.depth < LAST_SHOP_DEPTH && !world->run.robbed_shop;
    const int containers =
        hero->max_hearts + (type->powers[0].kind == POWER_CONTAINERS ? type->powers[0].amount : 0);
    return (has_shop_ahead || !type->needs_shop) && containers >= 1 && containers <= MAX_HEARTS;
}

static bool is_on_offer(const Things *things, GearKind gear) {
    for (int i = 0; i < things->count; i++) {
        if (!things->all[i].spent && things->all[i].gear == gear) {
            return true;
        }
    }
    return false;
}

// FAMILY_NONE stands for any.
static GearKind pick(const World *world, const Hero *hero, GearSlot slot, Family family,
                     Random *random) {
    GearKind chosen = GEAR_NONE;
    int candidates = 0;
    for (GearKind gear = 0; gear < GEAR_KIND_COUNT; gear++) {
        const GearType *type = &gear_types[gear];
        if (type->slot == slot && !type->cursed &&
            (family == FAMILY_NONE || type->family == family) &&
            restock_is_useful(world, hero, gear) && !is_on_offer(&world->things, gear) &&
            random_below(random, ++candidates) == 0) {
            chosen = gear;
        }
    }
    return chosen;
}

GearKind restock_pick_relic(const World *world, const Hero *hero, Random *random) {
    return pick(world, hero, SLOT_RELIC, FAMILY_NONE, random);
}

static void put_on_offer(const World *world, Thing *thing, GearKind gear) {
    thing->gear = gear;
    thing->spent = gear == GEAR_NONE;
    thing->price = thing->kind == THING_WARE ? zone_price(world->floor.info.zone, gear) : 0;
}

static Random stream_for(const World *world, const Thing *thing) {
    return random_stream(world->run.options.seed, STREAM_STOCK, world->floor.id.depth,
                         (int)(thing - world->things.all));
}

// A prize is an item that the hero put down, which they may want back.
static bool is_stock(const World *world, const Thing *thing) {
    return !world->run.single_level && !thing->spent && thing_types[thing->kind].has_gear &&
           thing->kind != THING_PRIZE;
}

void restock_offers(World *world, const Hero *hero) {
    for (int i = 0; i < world->things.count; i++) {
        Thing *thing = &world->things.all[i];
        if (!is_stock(world, thing)) {
            continue;
        }
        if (thing->kind == THING_ALTAR && hero->max_hearts == 1) {
            thing->spent = true;
        } else if (!restock_is_useful(world, hero, thing->gear)) {
            Random random = stream_for(world, thing);
            const GearSlot slot =
                gear_types[thing->gear].slot == SLOT_ITEM ? SLOT_ITEM : SLOT_RELIC;
            put_on_offer(world, thing, pick(world, hero, slot, FAMILY_NONE, &random));
        }
    }
}

// A relic of the same family as one that the hero wears, or their item's better form.
static GearKind pick_for_build(const World *world, const Hero *hero, const Thing *thing) {
    Random random = stream_for(world, thing);
    if (gear_types[thing->gear].slot == SLOT_ITEM) {
        return random_percent(&random, UPGRADE_PERCENT) &&
                       !is_on_offer(&world->things, gear_upgrade_of(hero->item))
                   ? gear_upgrade_of(hero->item)
                   : GEAR_NONE;
    }
    const GearList worn = hero_relics(hero);
    if (worn.count == 0) {
        return GEAR_NONE;
    }
    return pick(world, hero, SLOT_RELIC,
                gear_types[worn.all[random_below(&random, worn.count)]].family, &random);
}

void restock_floor(World *world, const Hero *hero) {
    bool has_leant[THING_KIND_COUNT] = {0};
    for (int i = 0; i < world->things.count; i++) {
        Thing *thing = &world->things.all[i];
        const GearSlot slot = gear_types[thing->gear].slot;
        if (!world->run.single_level && world->run.robbed_shop &&
            (thing->kind == THING_WARE || thing->kind == THING_KEEPER)) {
            thing->spent = true;
        }
        if (!is_stock(world, thing) || slot == SLOT_NONE ||
            (slot == SLOT_RELIC && has_leant[thing->kind])) {
            continue;
        }
        has_leant[thing->kind] |= slot == SLOT_RELIC;
        const GearKind gear = pick_for_build(world, hero, thing);
        if (gear != GEAR_NONE) {
            put_on_offer(world, thing, gear);
        }
    }
    restock_offers(world, hero);
}
