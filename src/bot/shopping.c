#include "bot/shopping.h"

#include "bot/perception.h"

enum {
    // Anything less is taken if it is free, but the coins are saved for better.
    WORTH_BUYING = 4,
    WORTH_A_CONTAINER = 9,
};

// The cursed relics are worth nothing to it.
static const int gear_worth[GEAR_KIND_COUNT] = {
    [GEAR_BUCKLER] = 10,        [GEAR_HEART] = 8,     [GEAR_SPRING_BOOTS] = 7, [GEAR_IRON_HEEL] = 6,
    [GEAR_SALAMANDER_SKIN] = 5, [GEAR_CHALK] = 5,     [GEAR_LONG_SPUR] = 5,    [GEAR_FANG] = 4,
    [GEAR_KNOCKER] = 4,         [GEAR_DOMINO] = 3,    [GEAR_MAGNET] = 3,       [GEAR_LAMP_OIL] = 2,
    [GEAR_METRONOME] = 1,       [GEAR_BOOMERANG] = 7, [GEAR_HOURGLASS] = 5,    [GEAR_GRAPPLE] = 4,
    [GEAR_BRICK] = 3,           [GEAR_SNARE] = 3,     [GEAR_BOMB] = 2,
};

int shopping_gain(const World *world, const Thing *thing) {
    if (thing->spent || !hero_wants(own_hero(world), thing->gear)) {
        return 0;
    }
    const bool displaces = gear_types[thing->gear].slot == SLOT_ITEM;
    const int worth = gear_worth[thing->gear] - (displaces ? gear_worth[own_hero(world)->item] : 0);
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
