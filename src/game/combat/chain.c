#include "game/combat/chain.h"

#include "game/hero/rewards.h"

enum {
    PURSE_COINS = 3,
    SHOCKWAVE_TILES = 5,
};

void chain_step(const World *world, Hero *hero) {
    const bool hangs_in_air = world->grid.view == VIEW_SIDE && !hero_body(hero)->on_ground &&
                              !hero->runner.climbing && hero->chain_ticks == 1;
    if (hero->chain_ticks > 0 && !hangs_in_air) {
        hero->chain_ticks--;
    } else if (hero->chain_ticks == 0) {
        hero->chain = 0;
    }
}

void chain_share(World *world) {
    const Hero *longest = world->heroes;
    for (int i = 1; i < world->hero_count; i++) {
        const Hero *hero = &world->heroes[i];
        if (hero->chain > longest->chain ||
            (hero->chain == longest->chain && hero->chain_ticks > longest->chain_ticks)) {
            longest = hero;
        }
    }
    for (int i = 0; i < world->hero_count; i++) {
        world->heroes[i].chain = longest->chain;
        world->heroes[i].chain_ticks = longest->chain_ticks;
    }
}

void chain_break(World *world) {
    for (int i = 0; i < world->hero_count; i++) {
        world->heroes[i].chain = 0;
        world->heroes[i].chain_ticks = 0;
    }
}

static void pay_step(Tick tick, Hero *hero, Point at, ChainStep step) {
    tick_report(tick, (Event){.kind = EVENT_CHAIN_STEP,
                              .at = at,
                              .amount = (int)step,
                              .hero_index = world_hero_index(tick.world, hero)});
    switch (step) {
    case CHAIN_STEP_ITEM:
        reward_recharge(tick, hero, hero->recharge_ticks);
        break;
    case CHAIN_STEP_PURSE:
        reward_coins(tick, hero, at, PURSE_COINS);
        break;
    case CHAIN_STEP_SHOCKWAVE:
        reward_wave(tick.world, hero, at, SHOCKWAVE_TILES);
        break;
    case CHAIN_STEP_MEND:
        hero_restore_relics(hero, LIMIT_BREAKS);
        break;
    default:
        reward_heart(tick, hero);
    }
}

// Relics bring some steps forward. The party has them as soon as any hero would.
static const Hero *soonest_for(const World *world, ChainStep step) {
    const Stat cut = step == CHAIN_STEP_HEART ? STAT_HEART_LINKS_CUT : STAT_SHOCKWAVE_LINKS_CUT;
    const Hero *soonest = world->heroes;
    for (int i = 1; i < world->hero_count; i++) {
        soonest = world->heroes[i].stats[cut] > soonest->stats[cut] ? &world->heroes[i] : soonest;
    }
    return soonest;
}

// Each hero has their item and their mend. The other steps come once for the party.
static void add_link(Tick tick, Hero *striker, Point at) {
    World *world = tick.world;
    for (int i = 0; i < world->hero_count; i++) {
        Hero *hero = &world->heroes[i];
        const ChainGoal goal = hero_next_chain_step(hero);
        if (++hero->chain != goal.links) {
            continue;
        }
        if (goal.step == CHAIN_STEP_ITEM || goal.step == CHAIN_STEP_MEND) {
            pay_step(tick, hero, at, goal.step);
        } else if (hero == soonest_for(world, goal.step)) {
            pay_step(tick,
                     goal.step == CHAIN_STEP_HEART ? reward_neediest(world, striker) : striker, at,
                     goal.step);
        }
    }
}

void chain_extend(Tick tick, Hero *hero, Point at, int links) {
    Run *run = &tick.world->run;
    chain_share(tick.world);
    for (; links > 0 && hero->chain < MAX_CHAIN; links--) {
        add_link(tick, hero, at);
    }
    hero->chain_ticks = world_chain_ticks(tick.world, hero);
    chain_share(tick.world);
    run->best_chain = int_max(run->best_chain, hero->chain);
    if (hero->chain > 1) {
        tick_report(tick, (Event){.kind = EVENT_CHAIN, .at = at, .amount = hero->chain});
    }
}
