#include "game/hero/rewards.h"

enum { SCORE_PER_COIN = 10 };

void reward_coins(Tick tick, const Hero *hero, Point at, int coins) {
    World *world = tick.world;
    const int base = coins * (torch_is_out(world) ? 2 : 1);
    const int paid = base + (int)((int64_t)base * hero->stats[STAT_EXTRA_COIN_PERCENT] / 100);
    if (paid > 0) {
        world->run.coins = int_min(world->run.coins + paid, MAX_COINS);
        world->run.score += (int64_t)SCORE_PER_COIN * paid;
        tick_report(tick, (Event){.kind = EVENT_COINS, .at = at, .amount = paid});
    }
}

bool reward_heart(Tick tick, Hero *hero) {
    if (hero->hearts == 0 || hero->hearts >= hero->max_hearts) {
        return false;
    }
    hero->hearts++;
    tick_report_hero(tick, hero, (Event){.kind = EVENT_HEALED});
    return true;
}

void reward_recharge(Tick tick, Hero *hero, int ticks) {
    if (hero->recharge_ticks == 0) {
        return;
    }
    hero->recharge_ticks = int_max(hero->recharge_ticks - ticks, 0);
    if (hero->recharge_ticks == 0) {
        tick_report_hero(tick, hero, (Event){.kind = EVENT_ITEM_READY, .gear = hero->item});
    }
}
