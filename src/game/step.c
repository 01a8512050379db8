#include "underheel/game/step.h"

#include "game/combat/chain.h"
#include "game/coop/coop_step.h"
#include "game/floor.h"
#include "game/handicaps.h"
#include "game/hero/actions.h"
#include "game/hero/loot.h"
#include "game/modes/plunge_mode.h"
#include "game/monsters/spawning.h"
#include "game/surroundings/restock.h"
#include "game/surroundings/riders.h"
#include "game/surroundings/tile_timers.h"
#include "underheel/game/combat/contact.h"
#include "underheel/game/coop/coop.h"
#include "underheel/game/modes/hunt_mode.h"
#include "underheel/game/monsters/movement.h"
#include "underheel/game/surroundings/fixtures.h"
#include "underheel/game/surroundings/hazards.h"
#include "underheel/game/surroundings/object_steps.h"
#include "underheel/game/torch.h"

void world_enter_floor(World *world, FloorId id, const Level *level, Events *events) {
    floor_enter((Tick){world, events}, id, level);
}

void world_start(World *world, const RunOptions *options, const Level *level, bool single_level) {
    Events ignored = {0};
    const Tick tick = {world, &ignored};
    world->run = (Run){.options = *options, .single_level = single_level};
    if (single_level && options->mode != MODE_DUNGEON) {
        // A level is played by the dungeon's rules.
        world->run.options.mode = MODE_DUNGEON;
        world->run.options.depth = 1;
    }
    // A recording does not name heroes who are not there, so they must not reach the hash.
    for (int i = options->companions; i < HEROES_MAX - 1; i++) {
        world->run.options.companion_kinds[i] = HERO_WANDERER;
    }
    world->hero_count = 1 + options->companions;
    for (int i = 0; i < world->hero_count; i++) {
        const HeroKind kind = run_hero_kind(options, i);
        const int hearts = START_HEARTS - hero_types[kind].fewer_hearts;
        world->heroes[i] = (Hero){.kind = kind, .hearts = hearts, .max_hearts = hearts};
    }
    floor_enter(tick, run_first_floor(&world->run.options), level);
    for (int i = 0; i < world->hero_count; i++) {
        const HeroType *type = &hero_types[world->heroes[i].kind];
        loot_take_gear(tick, &world->heroes[i], type->item);
        loot_take_gear(tick, &world->heroes[i], type->relic);
    }
    restock_floor(world);
}

static void lose(Tick tick) {
    World *world = tick.world;
    world->run.status = STATUS_DEAD;
    tick_report_hero(tick, world->heroes, (Event){.kind = EVENT_DIED, .cause = world->run.cause});
}

// False if the run is lost.
static bool end_tick(Tick tick) {
    World *world = tick.world;
    if (world->hero_count > 1) {
        coop_end_tick(tick);
    }
    const bool is_lost = world->hero_count > 1 ? coop_is_lost(world) : world->heroes[0].hearts == 0;
    if (is_lost) {
        lose(tick);
    }
    return !is_lost;
}

// What the run's rank and mode add to the floor's dangers.
static inline void step_options(Tick tick) {
    if (tick.world->run.options.difficulty > 0) {
        handicaps_step(tick);
    }
    if (tick.world->run.options.mode == MODE_PLUNGE) {
        plunge_mode_step(tick);
    }
}

bool world_step(World *world, Commands commands, Events *events) {
    events->count = 0;
    if (world->run.status != STATUS_PLAYING) {
        return false;
    }
    const Tick tick = {world, events};
    // The tick of a hit is not one of the ticks of safety that follow it.
    bool was_invulnerable[HEROES_MAX] = {0};
    world->run.tick++;
    if (world->hero_count > 1 && !coop_begin_tick(tick, &commands)) {
        if (coop_is_lost(world)) {
            lose(tick);
        }
        return false;
    }
    world->floor.tick++;
    if (world->grid.platforms.count > 0) {
        riders_step(world);
    }
    for (int i = 0; i < world->hero_count; i++) {
        was_invulnerable[i] = world->heroes[i].invulnerable_ticks > 0;
        if (hero_is_in_play(&world->heroes[i])) {
            hero_step(tick, &world->heroes[i], commands_get(commands, i));
        }
    }
    monsters_step(tick);
    if (world->object_count > 0) {
        objects_step(tick);
    }
    for (int i = 0; i < world->hero_count; i++) {
        Hero *hero = &world->heroes[i];
        if (hero->chain > 0) {
            chain_step(world, hero);
        }
        if (hero_is_in_play(hero)) {
            contact_step(tick, hero);
        }
    }
    fixtures_step(tick);
    if (world->timer_count > 0) {
        tile_timers_step(tick);
    }
    hazards_step(tick);
    step_options(tick);
    if (world->has_slain) {
        spawning_remove_dead(world);
    }
    for (int i = 0; i < world->hero_count; i++) {
        world->heroes[i].invulnerable_ticks -= was_invulnerable[i] ? 1 : 0;
    }
    if (!end_tick(tick)) {
        return false;
    }
    torch_step(tick);
    if (world->run.options.mode == MODE_HUNT) {
        hunt_mode_step(tick);
    }
    return floor_step(tick);
}
