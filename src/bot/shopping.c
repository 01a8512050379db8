#include "bot/shopping.h"

enum {
    // Anything less is taken if it is free, but the coins are saved for better.
    WORTH_BUYING = 25,
    TASTE_SPREAD = 12,
    IMPULSE_SPREAD = 50,
    KIN_WORTH = 3, // Of each relic that it wears of the same family.
    BUILD_KIN_WORTH = 10,
    MISSING_HEART_WORTH = 15,
    LIFE_SAVING_WORTH = 15,
    CONTAINER_WORTH = 200, // Shared among those that it has.
};

static int count_kin(const Hero *hero, Family family) {
    const GearList relics = hero_relics(hero);
    int count = 0;
    for (int i = 0; i < relics.count; i++) {
        count += gear_types[relics.all[i]].family == family ? 1 : 0;
    }
    return count;
}

static int relic_worth(const Belief *belief, const Hero *hero, const GearType *type) {
    const Habits *habits = &belief->habits;
    const int shops_left =
        habits->skips_shops ? 0 : int_max(LAST_SHOP_DEPTH - belief->world->floor.id.depth, 0);
    const PowerKind power = type->powers[0].kind;
    const bool saves_life =
        power == POWER_BLOCK || power == POWER_RANSOM || power == POWER_CONTAINERS;
    const int kin_worth = habits->shopping == SHOPPING_FOR_BUILD ? BUILD_KIN_WORTH : KIN_WORTH;
    return (type->needs == NEEDS_SHOP ? type->price * shops_left / LAST_SHOP_DEPTH : type->price) +
           (saves_life ? LIFE_SAVING_WORTH : 0) + kin_worth * count_kin(hero, type->family);
}

static int item_worth(const Habits *habits, GearKind item) {
    const GearKind base = gear_base_of(item);
    const bool is_useless =
        habits->fighting == FIGHTING_THROWS && base != GEAR_BOOMERANG && base != GEAR_BARREL;
    return is_useless ? 0 : gear_types[item].price + (base != item ? WORTH_BUYING : 0);
}

static int worth_of(const Belief *belief, const Hero *hero, GearKind gear) {
    const GearType *type = &gear_types[gear];
    if (gear == GEAR_NONE) {
        return 0;
    }
    Random taste = random_stream(belief->taste, STREAM_BOT, 0, (int)gear_base_of(gear));
    if (belief->habits.shopping == SHOPPING_ON_IMPULSE) {
        return WORTH_BUYING + random_below(&taste, IMPULSE_SPREAD) +
               (type->upgrades != GEAR_NONE ? WORTH_BUYING : 0);
    }
    const int liking = random_below(&taste, TASTE_SPREAD);
    switch (type->slot) {
    case SLOT_RELIC:
        return type->cursed ? 0 : relic_worth(belief, hero, type) + liking;
    case SLOT_ITEM:
        return item_worth(&belief->habits, gear) + liking;
    default:
        return type->price + TASTE_SPREAD + MISSING_HEART_WORTH * (hero->max_hearts - hero->hearts);
    }
}

int shopping_gain(const Belief *belief, const World *world, const Thing *thing) {
    const Hero *hero = own_hero(world);
    if (thing->spent || !hero_wants(hero, thing->gear)) {
        return 0;
    }
    const bool displaces = gear_types[thing->gear].slot == SLOT_ITEM;
    const int gain =
        worth_of(belief, hero, thing->gear) - (displaces ? worth_of(belief, hero, hero->item) : 0);
    switch (thing->kind) {
    case THING_WARE: {
        const bool can_buy = !belief->habits.skips_shops && thing->price <= world->run.coins;
        return can_buy && gain >= WORTH_BUYING ? gain : 0;
    }
    case THING_ALTAR:
        return hero->max_hearts >= START_HEARTS ? gain - CONTAINER_WORTH / hero->max_hearts : 0;
    case THING_VAULT:
        return 0;
    case THING_TROPHY:
        return key_is_missing(world) ? 0 : gain;
    default:
        return gain;
    }
}

bool shopping_seeks_gear(const Belief *belief) {
    const World *world = belief->world;
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        // A cage that it has only seen into has a lever or a plate somewhere.
        const bool is_found = belief->feature == FEATURE_CAGE
                                  ? thing->kind == THING_CHOICE && thing->spent
                                  : thing_types[thing->kind].has_gear && thing->kind != THING_VAULT;
        if (is_found) {
            return false;
        }
    }
    if (belief->feature == FEATURE_SHOP) {
        return !belief->habits.skips_shops && world->run.coins >= WORTH_BUYING;
    }
    return belief->feature == FEATURE_CAGE || belief->feature == FEATURE_VAULT;
}
