#include "game/coop/departure.h"

#include "game/coop/presence.h"
#include "underheel/game/coop/coop.h"

enum {
    COUNT_TICKS = 8 * TICKS_PER_SECOND,
    TROPHY_COUNT_TICKS = 20 * TICKS_PER_SECOND,
};

static bool has_trophy_to_take(const World *world) {
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        if (thing->kind == THING_TROPHY && !thing->spent && thing->hero_number > 0 &&
            hero_is_in_play(&world->heroes[thing->hero_number - 1])) {
            return true;
        }
    }
    return false;
}

// The bot never hurries its player.
static bool starts_count(const World *world, const Hero *hero) {
    return world->floor.leaving_ticks == 0 &&
           (!world->run.options.with_bot || hero == world->heroes ||
            !hero_is_in_play(world->heroes));
}

void departure_arrive(Tick tick, Hero *hero) {
    World *world = tick.world;
    Floor *floor = &world->floor;
    if (coop_count(world, PRESENCE_AT_EXIT) == 0) {
        floor->first_exit_index =
            floor->info.has_fork && point_equals(hero_tile(hero), floor->info.fork_tile) ? 1 : 0;
    }
    presence_leave(tick, hero, PRESENCE_AT_EXIT, (Event){.kind = EVENT_REACHED_EXIT});
    if (starts_count(world, hero)) {
        floor->leaving_ticks = has_trophy_to_take(world) ? TROPHY_COUNT_TICKS : COUNT_TICKS;
    }
}

bool departure_step(World *world) {
    if (coop_count(world, PRESENCE_AT_EXIT) == 0) {
        return false;
    }
    return coop_count(world, PRESENCE_IN_PLAY) == 0 ||
           (world->floor.leaving_ticks > 0 && --world->floor.leaving_ticks == 0);
}
