#include "game/combat/chain.h"

#include "game/hero/relics.h"
#include "game/hero/rewards.h"

enum {
    SCORE_PER_BOUNTY = 50,
    PAID_PER_EATEN_COIN = 2,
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

static void extend_chain(Tick tick, Hero *hero, Point at) {
    Run *run = &tick.world->run;
    hero->chain = int_min(hero->chain + 1 + hero->stats[STAT_EXTRA_CHAIN_LINKS], MAX_CHAIN);
    hero->chain_ticks = hero_chain_ticks(hero);
    run->best_chain = int_max(run->best_chain, hero->chain);
    if (hero->chain > 1) {
        tick_report(tick, (Event){.kind = EVENT_CHAIN, .at = at, .amount = hero->chain});
        reward_recharge(tick, hero, hero->recharge_ticks);
    }
    relics_call(HOOK_CHAIN, (HookCall){.tick = tick, .hero = hero});
}

void chain_reward_strike(Tick tick, Hero *hero, Monster *monster, Point at) {
    World *world = tick.world;
    const int bounty = monster_type(monster)->bounty;
    extend_chain(tick, hero, at);
    const int score = SCORE_PER_BOUNTY * (1 + bounty) * hero->chain;
    world->run.score += score;
    world->run.strikes++;
    hero->runner.hop_rest_ticks = 0;
    tick_report(tick,
                (Event){.kind = EVENT_STRUCK, .at = at, .monster = monster->kind, .amount = score});
    reward_coins(tick, hero, at, bounty + PAID_PER_EATEN_COIN * monster->coins);
    monster->coins = 0;
}
