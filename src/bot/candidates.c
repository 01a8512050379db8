#include "underheel/bot/candidates.h"

#include "bot/shopping.h"
#include "underheel/bot/hunt.h"
#include "underheel/game/combat/contact.h"

// An optional goal's worth is how far the bot will go for it.
enum {
    PREY_WORTH_TICKS = 24,
    GEAR_WORTH_TICKS = 200,
    WORTH_TICKS_PER_GAIN = 40,
    LEVER_PENALTY_TICKS = 200,
};

static void propose_for_lever(Candidates *candidates, const Thing *lever) {
    for (int y = -THING_REACH_TILES; y <= THING_REACH_TILES; y++) {
        for (int x = -THING_REACH_TILES; x <= THING_REACH_TILES; x++) {
            const Goal goal = {.kind = GOAL_ACT, .tile = point_add(lever->tile, (Point){x, y})};
            candidates_add(candidates, goal, LEVER_PENALTY_TICKS);
        }
    }
}

static void propose_for_things(Candidates *candidates, const Habits *habits, const World *world,
                               bool has_spare_time) {
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        const int gain = has_spare_time ? shopping_gain(world, thing, habits->shopping) : 0;
        if (gain > 0) {
            candidates_add(candidates, (Goal){.kind = GOAL_ACT, .tile = thing->tile},
                           -GEAR_WORTH_TICKS - WORTH_TICKS_PER_GAIN * gain);
        } else if (thing->kind == THING_LEVER && !thing->spent) {
            propose_for_lever(candidates, thing);
        }
    }
}

static bool is_easy_prey(const World *world, const Monster *monster, int worth_ticks) {
    const Sides easy = world->grid.view == VIEW_TOP ? SIDE_BACK : SIDE_TOP;
    const int tiles = point_distance(body_tile(&monster->body), hero_tile(own_hero(world)));
    return (contact_weak_sides(world, own_hero(world), monster) & easy) != 0 &&
           !monster_has(monster, TRAIT_FLIES | TRAIT_EXPLODES | TRAIT_SPAWNS) &&
           tiles * BEAT_TICKS <= worth_ticks;
}

void candidates_gather(Candidates *candidates, const Habits *habits, const World *world,
                       const Crowd *crowd, const Monster *carrier, bool has_spare_time) {
    candidates->count = 0;
    if (world->floor.key == KEY_LYING) {
        candidates_add(candidates, (Goal){.kind = GOAL_VISIT, .tile = world->floor.key_tile}, 0);
    } else if (carrier != NULL && habits->rushes && world->grid.view == VIEW_TOP) {
        hunt_propose_head_on(candidates, carrier, 0);
    } else if (carrier != NULL) {
        hunt_propose_for_carrier(candidates, world, carrier);
    }
    propose_for_things(candidates, habits, world, has_spare_time);
    // On its last heart it picks no fights.
    const bool hunts = has_spare_time && own_hero(world)->hearts > 1;
    const int worth_ticks = PREY_WORTH_TICKS + habits->extra_prey_ticks +
                            (own_hero(world)->chain > 0 ? habits->extra_chain_ticks : 0);
    for (int i = 0; hunts && i < crowd->monster_count; i++) {
        if (!crowd->monsters[i].carries_key &&
            is_easy_prey(world, &crowd->monsters[i], worth_ticks)) {
            hunt_propose(candidates, world, &crowd->monsters[i], -worth_ticks);
        }
    }
}
