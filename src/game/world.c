#include "underheel/game/world.h"

#include "underheel/base/memory.h"
#include "underheel/game/combat.h"
#include "underheel/game/floor.h"
#include "underheel/game/hero/hero.h"
#include "underheel/game/hero/loot.h"
#include "underheel/game/monsters/arrivals.h"
#include "underheel/game/monsters/roaming.h"
#include "underheel/game/surroundings/fixtures.h"
#include "underheel/game/surroundings/objects.h"
#include "underheel/game/surroundings/terrain.h"

World *world_create(void) {
    World *world = memory_reserve(sizeof *world);
    world->has_slain = false;
    return world;
}

void world_start(World *world, const RunOptions *options, const Level *level) {
    Events unheard = {0};
    const Tick tick = {world, &unheard};
    const HeroType *type = &hero_types[options->hero];
    const FloorId first = {.depth = options->depth};

    world->run = (Run){.options = *options, .single_level = level != NULL};
    world->hero = (Hero){.hearts = START_HEARTS, .max_hearts = START_HEARTS};
    if (level != NULL) {
        floor_enter(tick, first, level);
    } else {
        floor_enter_generated(tick, first);
    }
    loot_take_gear(tick, type->item);
    loot_take_gear(tick, type->relic);
}

void world_step(World *world, Command command, Events *events) {
    events->count = 0;
    if (world->run.status != STATUS_PLAYING) {
        return;
    }
    const Tick tick = {world, events};
    const bool was_invulnerable = world->hero.invulnerable_ticks > 0;
    world->run.tick++;
    world->floor.tick++;

    hero_step(tick, command);
    roaming_step(tick);
    objects_step(tick);
    combat_step(tick);
    fixtures_step(tick);
    terrain_step(tick);
    if (world->has_slain) {
        arrivals_remove_dead(world);
    }
    world->hero.invulnerable_ticks -= was_invulnerable ? 1 : 0;

    if (world->hero.hearts > 0) {
        floor_step(tick);
        return;
    }
    world->run.status = STATUS_DEAD;
    tick_report(tick,
                (Event){.kind = EVENT_DIED, .at = hero_body(world)->at, .cause = world->run.cause});
}

const char *status_name(Status status) {
    static const char *const names[STATUS_COUNT] = {
        [STATUS_PLAYING] = "playing", [STATUS_DEAD] = "dead", [STATUS_WON] = "won"};
    return names[status];
}

const char *key_place_name(KeyPlace place) {
    static const char *const names[KEY_PLACE_COUNT] = {[KEY_NOT_NEEDED] = "none",
                                                       [KEY_CARRIED] = "carried",
                                                       [KEY_LYING] = "lying",
                                                       [KEY_HELD] = "held"};
    return names[place];
}
