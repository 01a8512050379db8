#include "underheel/game/surroundings/fixtures.h"

#include <limits.h>

#include "game/surroundings/offers.h"
#include "underheel/game/surroundings/triggers.h"

int fixtures_in_reach(const World *world, const Hero *hero) {
    int best = -1;
    int best_rank = INT_MAX;
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        if (!thing->spent && thing_is_in_reach(thing, hero_tile(hero)) &&
            world_thing_is_for(world, thing, hero) &&
            hero_reach_rank(hero, thing->tile) < best_rank) {
            best = i;
            best_rank = hero_reach_rank(hero, thing->tile);
        }
    }
    return best;
}

void fixtures_act(Tick tick, Hero *hero, Thing *thing) {
    if (thing->kind == THING_LEVER) {
        triggers_pull_lever(tick, thing->tile);
    } else {
        offers_accept(tick, hero, thing);
    }
}

void fixtures_step(Tick tick) {
    World *world = tick.world;
    for (int i = 0; i < world->things.count; i++) {
        Thing *thing = &world->things.all[i];
        if (thing->busy_ticks > 0) {
            const bool was_armed = triggers_plate_is_armed(thing);
            thing->busy_ticks--;
            if (was_armed && !triggers_plate_is_armed(thing)) {
                triggers_spring_trap(tick, thing);
            }
        }
        for (int each = 0; thing->kind == THING_PRIZE && each < world->hero_count; each++) {
            offers_pick_up(tick, &world->heroes[each], thing);
        }
    }
}
