#include "bot/shopping.h"

#include "underheel/bot/perception.h"

enum {
    // Anything less is taken if it is free, but the coins are saved for better.
    WORTH_BUYING = 4,
    WORTH_A_CONTAINER = 9,
    WORTH_A_PARTNER = 2,
};

// Gear that is not listed is just worth buying, unless it is cursed.
static const int gear_worth[GEAR_KIND_COUNT] = {
    [GEAR_BUCKLER] = 10,        [GEAR_HEART] = 8,     [GEAR_SPRING_BOOTS] = 7, [GEAR_IRON_HEEL] = 6,
    [GEAR_SALAMANDER_SKIN] = 5, [GEAR_CHALK] = 5,     [GEAR_LONG_SPUR] = 5,    [GEAR_FANG] = 4,
    [GEAR_KNOCKER] = 4,         [GEAR_DOMINO] = 3,    [GEAR_MAGNET] = 3,       [GEAR_LAMP_OIL] = 2,
    [GEAR_METRONOME] = 1,       [GEAR_BOOMERANG] = 7, [GEAR_HOURGLASS] = 5,    [GEAR_GRAPPLE] = 4,
    [GEAR_BRICK] = 3,           [GEAR_SNARE] = 3,     [GEAR_BOMB] = 2,
};

typedef enum {
    BUILD_CHAINS = 1 << 0,
    BUILD_DEAD_ENDS = 1 << 1,
    BUILD_COINS = 1 << 2,
} Build;

// The builds that each piece of gear belongs to.
static const uint32_t gear_builds[GEAR_KIND_COUNT] = {
    [GEAR_DOMINO] = BUILD_CHAINS,    [GEAR_FANG] = BUILD_CHAINS,
    [GEAR_METRONOME] = BUILD_CHAINS, [GEAR_LONG_SPUR] = BUILD_CHAINS,
    [GEAR_BRICK] = BUILD_DEAD_ENDS,  [GEAR_KNOCKER] = BUILD_DEAD_ENDS,
    [GEAR_MAGNET] = BUILD_COINS,     [GEAR_LAMP_OIL] = BUILD_COINS,
};

static int count_partners(const Hero *hero, GearKind gear) {
    int count = 0;
    for (GearKind other = 0; other < GEAR_KIND_COUNT; other++) {
        count += other != gear && (gear_builds[other] & gear_builds[gear]) != 0 &&
                 (hero_wears(hero, other) || hero->item == other);
    }
    return count;
}

static int worth_to(const Hero *hero, GearKind gear, Shopping shopping) {
    if (gear == GEAR_NONE || gear_types[gear].cursed) {
        return 0;
    }
    if (shopping == SHOPPING_ON_IMPULSE) {
        return WORTH_BUYING;
    }
    const int worth = gear_worth[gear] > 0 ? gear_worth[gear] : WORTH_BUYING;
    return worth +
           (shopping == SHOPPING_FOR_BUILD ? WORTH_A_PARTNER * count_partners(hero, gear) : 0);
}

int shopping_gain(const World *world, const Thing *thing, Shopping shopping) {
    if (thing->spent || !hero_wants(own_hero(world), thing->gear)) {
        return 0;
    }
    const bool displaces = gear_types[thing->gear].slot == SLOT_ITEM;
    const int worth = worth_to(own_hero(world), thing->gear, shopping) -
                      (displaces ? worth_to(own_hero(world), own_hero(world)->item, shopping) : 0);
    switch (thing->kind) {
    case THING_WARE:
        return worth >= WORTH_BUYING && thing->price <= world->run.coins ? worth : 0;
    case THING_ALTAR: {
        const bool has_empty_container = own_hero(world)->hearts < own_hero(world)->max_hearts;
        const int least = has_empty_container && own_hero(world)->max_hearts > START_HEARTS
                              ? WORTH_BUYING
                              : WORTH_A_CONTAINER;
        return worth >= least && own_hero(world)->max_hearts >= START_HEARTS ? worth : 0;
    }
    default:
        return worth;
    }
}

bool shopping_seeks_shop(const World *world) {
    for (int i = 0; i < world->things.count; i++) {
        if (world->things.all[i].kind == THING_KEEPER) {
            return false;
        }
    }
    return world_floor_plan(world).feature == FEATURE_SHOP &&
           world->run.coins >= gear_types[GEAR_HEART].price;
}
