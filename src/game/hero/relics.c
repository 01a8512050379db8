#include "game/hero/relics.h"

#include "game/hero/rewards.h"
#include "game/surroundings/objects.h"

enum { FANG_CHAIN = 5 };

static bool take_container(HookCall call) {
    hero_give_up_container(call.hero);
    return false;
}

static bool block_once(HookCall call) {
    const bool blocks = !call.hero->buckler_spent;
    call.hero->buckler_spent = true;
    return blocks;
}

static bool heal_once(HookCall call) {
    Hero *hero = call.hero;
    if (hero->chain >= FANG_CHAIN && !hero->fang_spent) {
        hero->fang_spent = reward_heart(call.tick, hero);
    }
    return false;
}

static bool slide_corpse(HookCall call) {
    return objects_add(call.tick.world,
                       (NewObject){.kind = OBJECT_SLIDING_CORPSE,
                                   .at = tile_centre(body_foot_tile(&call.monster->body)),
                                   .facing = hero_body(call.hero)->facing,
                                   .source = call.monster,
                                   .owner = call.hero});
}

// Each is true if it uses the occasion up.
static bool (*const hooks[GEAR_KIND_COUNT][HOOK_COUNT])(HookCall call) = {
    [GEAR_BUCKLER] = {[HOOK_HIT] = block_once},
    [GEAR_DOMINO] = {[HOOK_CORPSE] = slide_corpse},
    [GEAR_FANG] = {[HOOK_CHAIN] = heal_once},
    [GEAR_GLASS_CROWN] = {[HOOK_WEAR] = take_container},
};

void relics_wear(Tick tick, Hero *hero, GearKind relic) {
    World *world = tick.world;
    const int torch_ticks_before = world_torch_ticks(world);
    bit_set_add(hero->relics, relic);
    hero_sum_stats(hero);
    world->floor.torch_ticks += world_torch_ticks(world) - torch_ticks_before;
    if (hooks[relic][HOOK_WEAR] != NULL) {
        hooks[relic][HOOK_WEAR]((HookCall){.tick = tick, .hero = hero});
    }
}

bool relics_call(Hook hook, HookCall call) {
    for (GearKind relic = 0; relic < GEAR_KIND_COUNT; relic++) {
        if (hooks[relic][hook] != NULL && hero_wears(call.hero, relic) &&
            hooks[relic][hook](call)) {
            return true;
        }
    }
    return false;
}
