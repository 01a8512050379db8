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

static void pay_step(Tick tick, Hero *hero, Point at, ChainStep step) {
    tick_report(tick, (Event){.kind = EVENT_CHAIN_STEP, .at = at, .amount = (int)step});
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

void chain_extend(Tick tick, Hero *hero, Point at, int links) {
    Run *run = &tick.world->run;
    for (; links > 0 && hero->chain < MAX_CHAIN; links--) {
        const ChainGoal goal = hero_next_chain_step(hero);
        if (++hero->chain == goal.links) {
            pay_step(tick, hero, at, goal.step);
        }
    }
    hero->chain_ticks = world_chain_ticks(tick.world, hero);
    run->best_chain = int_max(run->best_chain, hero->chain);
    if (hero->chain > 1) {
        tick_report(tick, (Event){.kind = EVENT_CHAIN, .at = at, .amount = hero->chain});
    }
}
