#include "game/hero/rewards.h"

#include "game/surroundings/objects.h"

enum { SCORE_PER_COIN = 10 };

void reward_coins(Tick tick, const Hero *hero, Point at, int coins) {
    World *world = tick.world;
    const int base = coins * (torch_is_out(world) ? 2 : 1);
    const int extra_percent =
        hero->stats[STAT_EXTRA_COIN_PERCENT] + world_event(world)->extra_coin_percent;
    const int paid = base + (int)((int64_t)base * extra_percent / 100);
    if (paid > 0) {
        for (int i = 0; i < world->hero_count; i++) {
            world_add_coins(world, &world->heroes[i], paid);
        }
        world_add_points(world, SCORE_PER_COIN * int_min(paid, MAX_COINS));
        tick_report(tick, (Event){.kind = EVENT_COINS, .at = at, .amount = paid});
    }
}

Hero *reward_neediest(World *world, Hero *earner) {
    Hero *neediest = earner;
    for (int i = 0; i < world->hero_count; i++) {
        Hero *hero = &world->heroes[i];
        const bool has_room = hero->hearts < hero->max_hearts && hero->away_ticks == 0;
        if (has_room &&
            (hero->hearts < neediest->hearts || neediest->hearts == neediest->max_hearts)) {
            neediest = hero;
        }
    }
    return neediest;
}

bool reward_heart(Tick tick, Hero *hero) {
    if ((hero->hearts == 0 && hero->presence != PRESENCE_FALLEN) ||
        hero->hearts >= hero->max_hearts) {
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

bool reward_torch(Tick tick, Point at, int seconds) {
    Floor *floor = &tick.world->floor;
    const int ticks =
        int_min(seconds * TICKS_PER_SECOND, world_torch_ticks(tick.world) - floor->torch_ticks);
    if (ticks <= 0) {
        return false;
    }
    floor->torch_ticks += ticks;
    tick_report(tick, (Event){.kind = EVENT_TORCH_FED, .at = at, .amount = ticks});
    return true;
}

int reward_wave(World *world, const Hero *hero, Point at, int tiles) {
    const int reach = int_min(tiles + hero->stats[STAT_EXTRA_WAVE_TILES], OBJECT_MOST_STRENGTH);
    objects_add(
        world,
        (NewObject){
            .kind = OBJECT_WAVE, .at = at, .owner = hero, .strength = reach, .ticks = reach});
    return reach;
}
