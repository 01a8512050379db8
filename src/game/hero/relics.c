#include "game/hero/relics.h"

#include "game/hero/power_effects.h"

static bool is_torch_half_gone(const World *world) {
    return 2 * world->floor.torch_ticks < world_torch_ticks(world);
}

static bool can_work(const World *world, const Hero *hero, GearKind relic) {
    switch (gear_types[relic].limit) {
    case LIMIT_UNDER_HALF_TORCH:
        return is_torch_half_gone(world);
    case LIMIT_FROM_HALF_TORCH:
        return !is_torch_half_gone(world);
    default:
        return !bit_set_has(hero->spent_relics, relic);
    }
}

static bool is_spent_by_use(PowerLimit limit) {
    return limit != LIMIT_NONE && limit != LIMIT_UNDER_HALF_TORCH && limit != LIMIT_FROM_HALF_TORCH;
}

static bool call_relic(GearKind relic, Hook hook, HookCall call) {
    const GearType *type = &gear_types[relic];
    bool worked = false;
    for (int i = 0; i < RELIC_MAX_POWERS; i++) {
        worked |= type->powers[i].on == hook && power_take_effect(&type->powers[i], call);
    }
    if (!worked) {
        return false;
    }
    if (is_spent_by_use(type->limit)) {
        bit_set_add(call.hero->spent_relics, relic);
    }
    tick_report_hero(call.tick, call.hero, (Event){.kind = EVENT_RELIC_WORKED, .gear = relic});
    return true;
}

void relics_wear(Tick tick, Hero *hero, GearKind relic) {
    World *world = tick.world;
    const int torch_ticks_before = world_torch_ticks(world);
    bit_set_add(hero->relics, relic);
    hero_derive(hero);
    const int gained_ticks = world_torch_ticks(world) - torch_ticks_before;
    world->floor.torch_ticks =
        int_min(world->floor.torch_ticks + int_max(gained_ticks, 0), world_torch_ticks(world));
    call_relic(relic, HOOK_WEAR, hook_call(tick, hero));
}

bool relics_call(Hook hook, HookCall call) {
    if (!bit_set_has(call.hero->hooks, hook)) {
        return false;
    }
    // All are judged before any works, so that one that feeds the torch never bars another.
    GearList ready = {0};
    const GearList worn = hero_relics(call.hero);
    for (int i = 0; i < worn.count; i++) {
        if (can_work(call.tick.world, call.hero, worn.all[i])) {
            ready.all[ready.count++] = worn.all[i];
        }
    }
    // A hit is blocked only once.
    bool worked = false;
    for (int i = 0; i < ready.count && !(worked && hook == HOOK_HIT); i++) {
        worked |= call_relic(ready.all[i], hook, call);
    }
    return worked;
}
