#include "underheel/bot/wishes.h"

#include "underheel/bot/hunt.h"
#include "underheel/bot/shopping.h"
#include "underheel/game/combat/contact.h"

// An allure is how far the bot will go for a treat.
enum {
    PREY_ALLURE_TICKS = 24,
    GEAR_ALLURE_TICKS = 200,
    ALLURE_TICKS_PER_GAIN = 40,
    LEVER_HANDICAP_TICKS = 200,
};

static void wish_for_lever(Wishes *wishes, const Thing *lever) {
    for (int y = -THING_REACH_TILES; y <= THING_REACH_TILES; y++) {
        for (int x = -THING_REACH_TILES; x <= THING_REACH_TILES; x++) {
            const Errand errand = {.kind = ERRAND_ACT,
                                   .tile = point_add(lever->tile, (Point){x, y})};
            wishes_add(wishes, errand, LEVER_HANDICAP_TICKS);
        }
    }
}

static void wish_for_things(Wishes *wishes, const World *world, bool at_leisure) {
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        const int gain = at_leisure ? shopping_gain(world, thing) : 0;
        if (gain > 0) {
            wishes_add(wishes, (Errand){.kind = ERRAND_ACT, .tile = thing->tile},
                       -GEAR_ALLURE_TICKS - ALLURE_TICKS_PER_GAIN * gain);
        } else if (thing->kind == THING_LEVER && !thing->spent) {
            wish_for_lever(wishes, thing);
        }
    }
}

static bool is_easy_prey(const World *world, const Monster *monster) {
    const Sides easy = world->grid.view == VIEW_TOP ? SIDE_BACK : SIDE_TOP;
    const int tiles = point_distance(body_tile(&monster->body), hero_tile(own_hero(world)));
    return (contact_weak_sides(world, own_hero(world), monster) & easy) != 0 &&
           !monster_has(monster, TRAIT_FLIES | TRAIT_EXPLODES | TRAIT_SPAWNS) &&
           tiles * BEAT_TICKS <= PREY_ALLURE_TICKS;
}

void wishes_gather(Wishes *wishes, const World *world, const Crowd *crowd, const Monster *carrier,
                   bool at_leisure) {
    wishes->count = 0;
    if (world->floor.key == KEY_LYING) {
        wishes_add(wishes, (Errand){.kind = ERRAND_VISIT, .tile = world->floor.key_tile}, 0);
    } else if (carrier != NULL) {
        hunt_wish_for_carrier(wishes, world, carrier);
    }
    wish_for_things(wishes, world, at_leisure);
    // On its last heart it picks no fights.
    const bool hunts = at_leisure && own_hero(world)->hearts > 1;
    for (int i = 0; hunts && i < crowd->monster_count; i++) {
        if (!crowd->monsters[i].carries_key && is_easy_prey(world, &crowd->monsters[i])) {
            hunt_wish(wishes, world, &crowd->monsters[i], -PREY_ALLURE_TICKS);
        }
    }
}
