#include "underheel/game/hero/loot.h"

#include "game/hero/relics.h"
#include "game/hero/rewards.h"

enum {
    CHEST_RELIC_PERCENT = 20,
    CHEST_HIGHEST_PRICE = 100, // Anything dearer has to be bought.
    CHEST_FEWEST_COINS = 8,
    CHEST_MOST_COINS = 16,
};

bool loot_is_wanted(const Hero *hero, GearKind gear) {
    if (gear == GEAR_HEART) {
        return hero->hearts < MAX_HEARTS;
    }
    return gear != GEAR_NONE && gear != hero->item && !hero_wears(hero, gear);
}

GearKind loot_take_gear(Tick tick, Hero *hero, GearKind gear) {
    GearKind displaced = GEAR_NONE;
    if (!loot_is_wanted(hero, gear)) {
        return GEAR_NONE;
    }
    if (gear_types[gear].slot == SLOT_ITEM) {
        displaced = hero->item;
        hero->item = gear;
        hero->recharge_ticks = 0;
    } else if (gear_types[gear].slot == SLOT_RELIC) {
        relics_wear(tick, hero, gear);
    } else if (!reward_heart(tick, hero) && hero->hearts > 0) {
        hero->hearts = ++hero->max_hearts;
    }
    tick_report_hero(tick, hero, (Event){.kind = EVENT_GEAR_TAKEN, .gear = gear});
    return displaced;
}

static void open_chest(Tick tick, Hero *hero, Point tile) {
    const World *world = tick.world;
    Random random = random_stream(world->run.options.seed, STREAM_CHEST, world->floor.id.depth,
                                  grid_index(&world->grid, tile));
    const GearList relics = gear_in_slot(SLOT_RELIC);
    const GearKind relic = relics.all[random_below(&random, relics.count)];
    tick_report_at(tick, EVENT_CHEST, tile);
    if (random_percent(&random, CHEST_RELIC_PERCENT) && !gear_types[relic].cursed &&
        gear_types[relic].price <= CHEST_HIGHEST_PRICE && loot_is_wanted(hero, relic)) {
        loot_take_gear(tick, hero, relic);
    } else {
        reward_coins(tick, hero, tile_centre(tile),
                     random_between(&random, CHEST_FEWEST_COINS, CHEST_MOST_COINS));
    }
}

static void collect(Tick tick, Hero *hero, Point tile, LootKind loot) {
    if (loot == LOOT_HEART && !reward_heart(tick, hero)) {
        return;
    }
    grid_put_loot(&tick.world->grid, tile, LOOT_NONE);
    if (loot == LOOT_COIN) {
        reward_coins(tick, hero, tile_centre(tile), 1);
    } else if (loot == LOOT_CHEST) {
        open_chest(tick, hero, tile);
    }
}

static void collect_within(Tick tick, Hero *hero, Point first, Point last, bool coins_only) {
    for (Point tile = first; tile.y <= last.y; tile.y++) {
        for (tile.x = first.x; tile.x <= last.x; tile.x++) {
            const LootKind loot = (LootKind)grid_cell(&tick.world->grid, tile).loot;
            if (coins_only ? loot == LOOT_COIN : loot != LOOT_NONE) {
                collect(tick, hero, tile, loot);
            }
        }
    }
}

void loot_collect(Tick tick, Hero *hero) {
    const Body *body = hero_body(hero);
    collect_within(tick, hero, body_first_tile(body), body_last_tile(body), false);
    if (hero_has(hero, STAT_MAGNET_TILES)) {
        const Point reach = {hero->stats[STAT_MAGNET_TILES], hero->stats[STAT_MAGNET_TILES]};
        collect_within(tick, hero, point_subtract(body_tile(body), reach),
                       point_add(body_tile(body), reach), true);
    }
}
