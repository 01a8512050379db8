#include "game/surroundings/restock.h"

enum {
    UPGRADE_PERCENT = 60,
    ALL_FAMILIES = (1U << FAMILY_COUNT) - 1,
};

typedef unsigned Families; // A bit for each.

static Families family_bit(GearKind gear) {
    return 1U << gear_types[gear].family;
}

static bool is_ahead(const World *world, GearNeed need) {
    if (world->run.options.mode != MODE_DUNGEON && need != NEEDS_NOTHING) {
        return world->run.options.mode == MODE_PLUNGE &&
               !(need == NEEDS_SHOP && world->run.robbed_shop);
    }
    switch (need) {
    case NEEDS_SHOP:
        return world->floor.id.depth < LAST_SHOP_DEPTH && !world->run.robbed_shop;
    case NEEDS_ORDINARY_FLOOR:
        return world->floor.id.depth < FLOOR_COUNT;
    default:
        return true;
    }
}

static int containers_given(GearKind gear) {
    const Power *power = &gear_types[gear].powers[0];
    return power->kind == POWER_CONTAINERS ? power->amount : 0;
}

// Whether this hero could still get anything out of it, on this floor or later.
static bool is_useful(const World *world, const Hero *hero, GearKind gear) {
    const GearType *type = &gear_types[gear];
    if (!hero_wants(hero, gear)) {
        return false;
    }
    if (type->slot == SLOT_ITEM) {
        return type->upgrades != GEAR_NONE ? type->upgrades == hero->item
                                           : gear != gear_base_of(hero->item);
    }
    const int containers = hero->max_hearts + containers_given(gear);
    return is_ahead(world, type->needs) && containers >= 1 && containers <= MAX_HEARTS;
}

// An altar that gave a container would only hand back its own price.
static bool suits(const World *world, const Hero *hero, const Thing *thing, GearKind gear) {
    return is_useful(world, hero, gear) &&
           (thing->kind != THING_ALTAR || containers_given(gear) == 0);
}

static bool is_on_offer(const World *world, const Hero *hero, GearKind gear) {
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        if (!thing->spent && thing->gear == gear && world_thing_is_for(world, thing, hero)) {
            return true;
        }
    }
    return false;
}

// Those that the rest of its set leaves free, so that a choice is between ways to play.
static Families free_families(const Things *things, const Thing *thing) {
    Families families = ALL_FAMILIES;
    for (int i = 0; i < things->count; i++) {
        const Thing *other = &things->all[i];
        if (other != thing && other->kind == thing->kind &&
            other->hero_number == thing->hero_number && !other->spent &&
            gear_types[other->gear].slot == SLOT_RELIC) {
            families &= ~family_bit(other->gear);
        }
    }
    return families;
}

// Gear that suits the thing, is not cursed and is not on offer already. GEAR_NONE if there is none.
static GearKind pick(const World *world, const Hero *hero, const Thing *thing, Families families,
                     Random *random) {
    const GearSlot slot = gear_types[thing->gear].slot == SLOT_ITEM ? SLOT_ITEM : SLOT_RELIC;
    GearKind chosen = GEAR_NONE;
    int candidates = 0;
    for (GearKind gear = 0; gear < GEAR_KIND_COUNT; gear++) {
        if (gear_types[gear].slot == slot && !gear_types[gear].cursed &&
            (families & family_bit(gear)) != 0 && suits(world, hero, thing, gear) &&
            !is_on_offer(world, hero, gear) && random_below(random, ++candidates) == 0) {
            chosen = gear;
        }
    }
    return chosen;
}

GearKind restock_pick_relic(const World *world, const Hero *hero, Random *random) {
    return pick(world, hero, &(Thing){.kind = THING_PRIZE}, ALL_FAMILIES, random);
}

static void put_on_offer(const World *world, Thing *thing, GearKind gear) {
    thing->gear = gear;
    thing->spent = gear == GEAR_NONE;
    thing->price = thing->kind == THING_WARE
                       ? zone_price(world->floor.info.zone, gear, world->run.options.difficulty)
                       : 0;
}

static Random stream_for(const World *world, const Thing *thing) {
    return random_stream(world->run.options.seed, STREAM_STOCK, world->floor.id.depth,
                         (int)(thing - world->things.all));
}

// A prize is an item that the hero put down, which they may want back.
static bool is_stock(const World *world, const Hero *hero, const Thing *thing) {
    return !world->run.single_level && !thing->spent && thing_types[thing->kind].has_gear &&
           thing->kind != THING_PRIZE && world_thing_is_for(world, thing, hero);
}

static void replace(const World *world, const Hero *hero, Thing *thing) {
    Random random = stream_for(world, thing);
    const GearKind unlike = pick(world, hero, thing, free_families(&world->things, thing), &random);
    put_on_offer(world, thing,
                 unlike != GEAR_NONE ? unlike : pick(world, hero, thing, ALL_FAMILIES, &random));
}

void restock_offers(World *world, const Hero *hero) {
    for (int i = 0; i < world->things.count; i++) {
        Thing *thing = &world->things.all[i];
        if (!is_stock(world, hero, thing)) {
            continue;
        }
        if (thing->kind == THING_ALTAR && hero->max_hearts == 1) {
            thing->spent = true;
        } else if (!suits(world, hero, thing, thing->gear)) {
            replace(world, hero, thing);
        }
    }
}

// The better form of the hero's item, or a relic of a family that they wear. Or GEAR_NONE.
static GearKind pick_for_build(const World *world, const Hero *hero, const Thing *thing) {
    Random random = stream_for(world, thing);
    if (gear_types[thing->gear].slot == SLOT_ITEM) {
        const GearKind upgrade = gear_upgrade_of(hero->item);
        const bool is_offered =
            random_percent(&random, UPGRADE_PERCENT) && !is_on_offer(world, hero, upgrade);
        return is_offered ? upgrade : GEAR_NONE;
    }
    const GearList worn = hero_relics(hero);
    if (worn.count == 0) {
        return GEAR_NONE;
    }
    const Families family = family_bit(worn.all[random_below(&random, worn.count)]);
    return pick(world, hero, thing, family & free_families(&world->things, thing), &random);
}

// Every item, and the first relic of each set.
static void lean_to_build(World *world, const Hero *hero) {
    bool has_met_relic[THING_KIND_COUNT] = {0};
    for (int i = 0; i < world->things.count; i++) {
        Thing *thing = &world->things.all[i];
        const GearSlot slot = gear_types[thing->gear].slot;
        if (!is_stock(world, hero, thing) || slot == SLOT_NONE ||
            (slot == SLOT_RELIC && has_met_relic[thing->kind])) {
            continue;
        }
        has_met_relic[thing->kind] |= slot == SLOT_RELIC;
        const GearKind gear = pick_for_build(world, hero, thing);
        if (gear != GEAR_NONE) {
            put_on_offer(world, thing, gear);
        }
    }
}

void restock_close_shops(Things *things) {
    for (int i = 0; i < things->count; i++) {
        Thing *thing = &things->all[i];
        thing->spent |= thing->kind == THING_WARE || thing->kind == THING_KEEPER;
    }
}

void restock_floor(World *world) {
    if (world->run.robbed_shop && !world->run.single_level) {
        restock_close_shops(&world->things);
    }
    for (int i = 0; i < world->hero_count; i++) {
        lean_to_build(world, &world->heroes[i]);
        restock_offers(world, &world->heroes[i]);
    }
}
