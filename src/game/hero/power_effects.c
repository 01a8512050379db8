#include "game/hero/power_effects.h"

#include "game/combat/chain.h"
#include "game/hero/rewards.h"
#include "game/monsters/stun.h"
#include "game/surroundings/objects.h"
#include "underheel/game/sight.h"

enum { MOST_INTEREST_COINS = 15 };

// A wave that reaches no monster is still seen, but does not use its relic up.
static bool reaches_monster(HookCall call, int tiles) {
    const World *world = call.tick.world;
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        if (monster_is_alive(monster) &&
            point_distance(body_tile(&monster->body), tile_under(call.at)) <= tiles) {
            return true;
        }
    }
    return false;
}

static bool send_wave(HookCall call, int tiles) {
    return reaches_monster(call, reward_wave(call.tick.world, call.hero, call.at, tiles));
}

static bool crush(HookCall call, int tiles) {
    return reaches_monster(call, tiles) &&
           objects_add(call.tick.world, (NewObject){.kind = OBJECT_WAVE,
                                                    .at = call.at,
                                                    .owner = call.hero,
                                                    .strength = tiles,
                                                    .ticks = tiles,
                                                    .is_upgraded = true});
}

static bool stun(HookCall call, int ticks) {
    return monster_try_stun(call.tick, call.monster, ticks);
}

// It starts at the monster, as after a stomp the hero is above the heads of the rest.
static bool throw_spark(HookCall call, int kills) {
    return objects_add(call.tick.world, (NewObject){.kind = OBJECT_SPARK,
                                                    .at = call.at,
                                                    .facing = hero_body(call.hero)->facing,
                                                    .source = call.monster,
                                                    .owner = call.hero,
                                                    .strength = kills});
}

static bool feed_torch(HookCall call, int seconds) {
    return reward_torch(call.tick, call.at, seconds);
}

static bool pay_coins(HookCall call, int coins) {
    reward_coins(call.tick, call.hero, call.at, coins);
    return coins > 0;
}

static bool pay_interest(HookCall call, int percent) {
    return pay_coins(call, int_min(world_coins(call.tick.world, call.hero) * percent / 100,
                                   MOST_INTEREST_COINS));
}

// It gives coins back, so nothing multiplies it and it scores nothing.
static bool refund(HookCall call, int percent) {
    world_add_coins(call.tick.world, call.hero, call.coins * percent / 100);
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
    World *world = call.tick.world;
    const bool pays = call.hero->hearts == 1 && world_coins(world, call.hero) >= coins;
    world_add_coins(world, call.hero, pays ? -coins : 0);
    return pays;
}

static bool (*const effects[POWER_KIND_COUNT])(HookCall call, int amount) = {
    [POWER_WAVE] = send_wave,        [POWER_STUN] = stun,
    [POWER_SPARK] = throw_spark,     [POWER_CRUSH] = crush,
    [POWER_TORCH] = feed_torch,      [POWER_COINS] = pay_coins,
    [POWER_INTEREST] = pay_interest, [POWER_REFUND] = refund,
    [POWER_RECHARGE] = recharge,     [POWER_LINKS] = add_links,
    [POWER_SAFETY] = make_safe,      [POWER_CONTAINERS] = change_containers,
    [POWER_MAP] = map_floor,         [POWER_BLOCK] = block,
    [POWER_RANSOM] = pay_ransom,
};

bool power_take_effect(const Power *power, HookCall call) {
    return effects[power->kind](call, power->amount);
}
