#include "underheel/game/hero/loot.h"

#include "underheel/game/floor.h"
#include "underheel/game/hero/hero.h"

enum {
    SCORE_PER_COIN = 10,
    MAGNET_TILES = 2,
    CHEST_RELIC_PERCENT = 20,
    CHEST_HIGHEST_PRICE = 100, // Anything dearer has to be bought.
    CHEST_FEWEST_COINS = 8,
    CHEST_MOST_COINS = 16,
};

void loot_pay(Tick tick, Point at, int coins) {
    World *world = tick.world;
    const int paid =
        coins * (torch_is_out(world) ? 2 : 1) * (hero_wears(world, GEAR_GLASS_CROWN) ? 2 : 1);
    if (paid > 0) {
        world->run.coins = int_min(world->run.coins + paid, MAX_COINS);
        world->run.score += (int64_t)SCORE_PER_COIN * paid;
        tick_report(tick, (Event){.kind = EVENT_COINS, .at = at, .amount = paid});
    }
}

bool loot_is_wanted(const World *world, GearKind gear) {
    if (gear == GEAR_HEART) {
        return world->hero.hearts < MAX_HEARTS;
    }
    return gear != GEAR_NONE && gear != world->hero.item && !hero_wears(world, gear);
}

static void wear(World *world, GearKind relic) {
    const int torch_ticks_before = floor_torch_ticks(world);
    world->hero.relics |= 1U << relic;
    world->floor.torch_ticks += floor_torch_ticks(world) - torch_ticks_before;
    if (relic == GEAR_GLASS_CROWN) {
        hero_give_up_container(&world->hero);
    }
}

GearKind loot_take_gear(Tick tick, GearKind gear) {
    World *world = tick.world;
    Hero *hero = &world->hero;
    GearKind displaced = GEAR_NONE;
    if (!loot_is_wanted(world, gear)) {
        return GEAR_NONE;
    }
    if (gear_types[gear].slot == SLOT_ITEM) {
        displaced = hero->item;
        hero->item = gear;
        hero->recharge_ticks = 0;
    } else if (gear_types[gear].slot == SLOT_RELIC) {
        wear(world, gear);
    } else if (!hero_heal(tick) && hero->hearts > 0) {
        hero->hearts = ++hero->max_hearts;
    }
    tick_report(tick, (Event){.kind = EVENT_GEAR_TAKEN, .at = hero_body(world)->at, .gear = gear});
    return displaced;
}

static void open_chest(Tick tick, Point tile) {
    const World *world = tick.world;
    Random random = random_stream(world->run.options.seed, STREAM_CHEST, world->floor.id.depth,
                                  grid_index(&world->grid, tile));
    const GearKind gear = (GearKind)random_between(&random, GEAR_CHALK, GEAR_KIND_COUNT - 1);
    tick_report_at(tick, EVENT_CHEST, tile);
    if (random_percent(&random, CHEST_RELIC_PERCENT) && !gear_types[gear].cursed &&
        gear_types[gear].price <= CHEST_HIGHEST_PRICE && loot_is_wanted(world, gear)) {
        loot_take_gear(tick, gear);
    } else {
        loot_pay(tick, tile_centre(tile),
                 random_between(&random, CHEST_FEWEST_COINS, CHEST_MOST_COINS));
    }
}

static void collect(Tick tick, Point tile, LootKind loot) {
    if (loot == LOOT_HEART && !hero_heal(tick)) {
        return;
    }
    grid_put_loot(&tick.world->grid, tile, LOOT_NONE);
    if (loot == LOOT_COIN) {
        loot_pay(tick, tile_centre(tile), 1);
    } else if (loot == LOOT_CHEST) {
        open_chest(tick, tile);
    }
}

static void collect_within(Tick tick, Point first, Point last, bool coins_only) {
    for (Point tile = first; tile.y <= last.y; tile.y++) {
        for (tile.x = first.x; tile.x <= last.x; tile.x++) {
            const LootKind loot = (LootKind)grid_cell(&tick.world->grid, tile).loot;
            if (coins_only ? loot == LOOT_COIN : loot != LOOT_NONE) {
                collect(tick, tile, loot);
            }
        }
    }
}

void loot_collect(Tick tick) {
    const Body *body = hero_body(tick.world);
    collect_within(tick, body_first_tile(body), body_last_tile(body), false);
    if (hero_wears(tick.world, GEAR_MAGNET)) {
        const Point reach = {MAGNET_TILES, MAGNET_TILES};
        collect_within(tick, point_subtract(body_tile(body), reach),
                       point_add(body_tile(body), reach), true);
    }
}
