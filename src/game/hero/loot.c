#include "game/hero/loot.h"

#include "game/coop/spirits.h"
#include "game/hero/relics.h"
#include "game/hero/rewards.h"
#include "game/surroundings/objects.h"
#include "game/surroundings/restock.h"

enum {
    CHEST_RELIC_PERCENT = 1,
    CASK_KILLS = 3,
    BRAZIER_SECONDS = 12,
    CHEST_FEWEST_COINS = 5,
    CHEST_MOST_COINS = 9,
};

GearKind loot_take_gear(Tick tick, Hero *hero, GearKind gear) {
    GearKind displaced = GEAR_NONE;
    if (!hero_wants(hero, gear)) {
        return GEAR_NONE;
    }
    if (gear_types[gear].slot == SLOT_ITEM) {
        displaced = gear_types[gear].upgrades == hero->item ? GEAR_NONE : hero->item;
        hero->item = gear;
        hero->recharge_ticks = 0;
    } else if (gear_types[gear].slot == SLOT_RELIC) {
        relics_wear(tick, hero, gear);
    } else if (!reward_heart(tick, hero)) {
        hero_gain_container(hero);
    }
    restock_offers(tick.world, hero);
    tick_report_hero(tick, hero, (Event){.kind = EVENT_GEAR_TAKEN, .gear = gear});
    return displaced;
}

static void open_chest(Tick tick, Hero *hero, Point tile) {
    const World *world = tick.world;
    Random random = random_stream(world->run.options.seed, STREAM_CHEST, world->floor.id.depth,
                                  grid_index(&world->grid, tile));
    const GearKind relic = restock_pick_relic(world, hero, &random);
    tick_report_at(tick, EVENT_CHEST, tile);
    const int relic_percent = CHEST_RELIC_PERCENT + hero->stats[STAT_EXTRA_CHEST_RELIC_PERCENT];
    if (random_percent(&random, relic_percent) && relic != GEAR_NONE) {
        loot_take_gear(tick, hero, relic);
    } else {
        reward_coins(tick, hero, tile_centre(tile),
                     random_between(&random, CHEST_FEWEST_COINS, CHEST_MOST_COINS));
    }
}

// One whose torch takes their hits burns a heart that they do not need.
static bool take_heart(Tick tick, Hero *hero, Point tile) {
    const int seconds = world_hit_torch_ticks(tick.world, hero) / TICKS_PER_SECOND;
    return reward_heart(tick, hero) || spirits_pass_heart(tick, hero) ||
           (!torch_is_high(tick.world) && reward_torch(tick, tile_centre(tile), seconds));
}

static void collect(Tick tick, Hero *hero, Point tile, LootKind loot) {
    const bool is_torch_needy =
        tick.world->floor.torch_ticks + BRAZIER_SECONDS * TICKS_PER_SECOND / 2 <=
        world_torch_ticks(tick.world);
    // A key is taken from the middle of its tile, as one that was dropped is.
    if (loot == LOOT_KEY || (loot == LOOT_HEART && !take_heart(tick, hero, tile)) ||
        (loot == LOOT_BRAZIER && !is_torch_needy)) {
        return;
    }
    grid_put_loot(&tick.world->grid, tile, LOOT_NONE);
    if (loot == LOOT_COIN) {
        tick.world->goal_coins = int_max(tick.world->goal_coins - 1, 0);
        reward_coins(tick, hero, tile_centre(tile), 1);
    } else if (loot == LOOT_CHEST) {
        open_chest(tick, hero, tile);
    } else if (loot == LOOT_BRAZIER) {
        reward_torch(tick, tile_centre(tile), BRAZIER_SECONDS);
    } else if (loot == LOOT_CASK) {
        objects_add(tick.world, (NewObject){.kind = OBJECT_BARREL,
                                            .at = tile_centre(tile),
                                            .facing = hero_body(hero)->facing,
                                            .owner = hero,
                                            .strength = CASK_KILLS});
    }
}

static void collect_within(Tick tick, Hero *hero, Point first, Point last, bool coins_only) {
    const Grid *grid = &tick.world->grid;
    first = (Point){int_max(first.x, 0), int_max(first.y, 0)};
    last = (Point){int_min(last.x, grid->width - 1), int_min(last.y, grid->height - 1)};
    for (Point tile = first; tile.y <= last.y; tile.y++) {
        const Cell *row = &grid->cells[grid_index(grid, (Point){0, tile.y})];
        for (tile.x = first.x; tile.x <= last.x; tile.x++) {
            const LootKind loot = (LootKind)row[tile.x].loot;
            if (coins_only ? loot == LOOT_COIN : loot != LOOT_NONE) {
                collect(tick, hero, tile, loot);
            }
        }
    }
}

void loot_collect(Tick tick, Hero *hero) {
    const Body *body = hero_body(hero);
    collect_within(tick, hero, body_first_tile(body), body_last_tile(body), false);
}

void loot_attract(Tick tick, Hero *hero) {
    const Body *body = hero_body(hero);
    if (hero_has(hero, STAT_MAGNET_TILES)) {
        const Point reach = {hero->stats[STAT_MAGNET_TILES], hero->stats[STAT_MAGNET_TILES]};
        collect_within(tick, hero, point_subtract(body_tile(body), reach),
                       point_add(body_tile(body), reach), true);
    }
}
