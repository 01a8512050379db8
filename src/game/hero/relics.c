#include "game/hero/relics.h"

#include "game/combat/chain.h"
#include "game/hero/rewards.h"
#include "game/monsters/stun.h"
#include "game/surroundings/objects.h"
#include "underheel/game/sight.h"

enum {
    POWER_REST_TICKS = 3 * TICKS_PER_SECOND,
    MOST_INTEREST_COINS = 15,
};

static bool send_wave(HookCall call, int tiles) {
    reward_wave(call.tick.world, call.hero, call.at, tiles);
    return true;
}

static bool stun(HookCall call, int ticks) {
    return monster_daze(call.tick, call.monster, ticks);
}

static bool throw_spark(HookCall call, int unused) {
    (void)unused;
    const Body *body = hero_body(call.hero);
    return objects_add(call.tick.world, (NewObject){.kind = OBJECT_SPARK,
                                                    .at = body->at,
                                                    .facing = body->facing,
                                                    .source = call.monster,
                                                    .owner = call.hero,
                                                    .strength = 1});
}

static bool feed_torch(HookCall call, int seconds) {
    return reward_torch(call.tick, call.at, seconds);
}

static bool pay_coins(HookCall call, int coins) {
    reward_coins(call.tick, call.hero, call.at, coins);
    return coins > 0;
}

static bool pay_interest(HookCall call, int percent) {
    return pay_coins(call,
                     int_min(call.tick.world->run.coins * percent / 100, MOST_INTEREST_COINS));
}

// It gives coins back, so nothing multiplies it and it scores nothing.
static bool refund(HookCall call, int percent) {
    call.tick.world->run.coins += call.coins * percent / 100;
    return true;
}

static bool recharge(HookCall call, int seconds) {
    const bool was_waiting = call.hero->recharge_ticks > 0;
    reward_recharge(call.tick, call.hero, seconds * TICKS_PER_SECOND);
    return was_waiting;
}

static bool add_links(HookCall call, int links) {
    chain_extend(call.tick, call.hero, call.at, links);
    return true;
}

static bool make_safe(HookCall call, int ticks) {
    call.hero->invulnerable_ticks = int_max(call.hero->invulnerable_ticks, ticks);
    return true;
}

static bool change_containers(HookCall call, int change) {
    return change < 0 ? hero_give_up_container(call.hero) : hero_gain_container(call.hero);
}

static bool map_floor(HookCall call, int unused) {
    (void)unused;
    return sight_map_floor(call.tick.world);
}

static bool block(HookCall call, int unused) {
    (void)call;
    (void)unused;
    return true;
}

static bool pay_ransom(HookCall call, int coins) {
    Run *run = &call.tick.world->run;
    const bool pays = call.hero->hearts == 1 && run->coins >= coins;
    run->coins -= pays ? coins : 0;
    return pays;
}

// Each is false if it had nothing to do, and then uses nothing up.
static bool (*const effects[POWER_KIND_COUNT])(HookCall call, int amount) = {
    [POWER_WAVE] = send_wave,
    [POWER_STUN] = stun,
    [POWER_DART] = throw_spark,
    [POWER_TORCH] = feed_torch,
    [POWER_COINS] = pay_coins,
    [POWER_INTEREST] = pay_interest,
    [POWER_REFUND] = refund,
    [POWER_RECHARGE] = recharge,
    [POWER_LINKS] = add_links,
    [POWER_SAFETY] = make_safe,
    [POWER_CONTAINERS] = change_containers,
    [POWER_MAP] = map_floor,
    [POWER_BLOCK] = block,
    [POWER_RANSOM] = pay_ransom,
};

// Limits are judged as things stood when the hook was called, so that one power never bars another.
typedef struct {
    Hero hero;
    bool torch_is_low;
    bool torch_is_high;
} Limits;

static bool is_allowed(const Limits *limits, GearKind relic, PowerLimit limit) {
    switch (limit) {
    case LIMIT_NONE:
        return true;
    case LIMIT_TORCH_LOW:
        return limits->torch_is_low;
    case LIMIT_TORCH_HIGH:
        return limits->torch_is_high;
    case LIMIT_RESTS:
        return limits->hero.power_rest_ticks == 0;
    default:
        return !bit_set_has(limits->hero.spent_relics, relic);
    }
}

static void use_up(Hero *hero, GearKind relic, PowerLimit limit) {
    if (limit == LIMIT_RESTS) {
        hero->power_rest_ticks = POWER_REST_TICKS;
    } else if (limit == LIMIT_ONCE_A_FLOOR || limit == LIMIT_BREAKS || limit == LIMIT_ONCE) {
        bit_set_add(hero->spent_relics, relic);
    }
}

static bool call_relic(GearKind relic, Hook hook, HookCall call, const Limits *limits) {
    bool worked = false;
    for (int i = 0; i < RELIC_MAX_POWERS; i++) {
        const Power *power = &gear_types[relic].powers[i];
        if (power->on == hook && is_allowed(limits, relic, power->limit) &&
            effects[power->kind](call, power->amount)) {
            use_up(call.hero, relic, power->limit);
            worked = true;
        }
    }
    if (worked) {
        tick_report_hero(call.tick, call.hero, (Event){.kind = EVENT_RELIC_WORKED, .gear = relic});
    }
    return worked;
}

static Limits limits_of(HookCall call) {
    return (Limits){.hero = *call.hero,
                    .torch_is_low = torch_is_low(call.tick.world),
                    .torch_is_high = torch_is_high(call.tick.world)};
}

void relics_wear(Tick tick, Hero *hero, GearKind relic) {
    World *world = tick.world;
    const int torch_ticks_before = world_torch_ticks(world);
    bit_set_add(hero->relics, relic);
    hero_derive(hero);
    const int gained_ticks = world_torch_ticks(world) - torch_ticks_before;
    world->floor.torch_ticks =
        int_min(world->floor.torch_ticks + int_max(gained_ticks, 0), world_torch_ticks(world));
    const HookCall call = hook_call(tick, hero);
    const Limits limits = limits_of(call);
    call_relic(relic, HOOK_WEAR, call, &limits);
}

bool relics_call(Hook hook, HookCall call) {
    if (!bit_set_has(call.hero->hooks, hook)) {
        return false;
    }
    const Limits limits = limits_of(call);
    bool worked = false;
    for (GearKind relic = 0; relic < GEAR_KIND_COUNT && !(worked && hook == HOOK_BLOW); relic++) {
        worked |= hero_wears(call.hero, relic) && call_relic(relic, hook, call, &limits);
    }
    return worked;
}
