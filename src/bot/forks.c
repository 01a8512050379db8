#include "bot/forks.h"

// On the scale of gear's prices.
enum {
    TASTE_SPREAD = 50,
    RELIC_APPEAL = 30,
    LOOT_APPEAL = 15,
    MOST_SHOP_APPEAL = 60,
    FIRST_TASTE_STREAM = 1000, // Past those of a skill's errors.
};

static int feature_appeal(FloorFeature feature, Viewpoint viewpoint, const Habits *habits) {
    const Hero *hero = viewpoint.hero;
    switch (feature) {
    case FEATURE_CAGE:
        return RELIC_APPEAL;
    case FEATURE_SHOP:
        return habits->skips_shops
                   ? -TASTE_SPREAD
                   : int_min(world_coins(viewpoint.world, hero) / 2, MOST_SHOP_APPEAL);
    case FEATURE_ELITE:
        return hero->hearts >= START_HEARTS || habits->takes_hard_prey ? RELIC_APPEAL : 0;
    case FEATURE_VAULT:
        return hero->max_hearts > START_HEARTS ? RELIC_APPEAL : LOOT_APPEAL;
    default:
        return hero->hearts < hero->max_hearts ? RELIC_APPEAL : LOOT_APPEAL;
    }
}

static int appeal(Viewpoint viewpoint, const Habits *habits, int exit_index) {
    const uint64_t seed = viewpoint.world->run.options.seed;
    FloorId next = viewpoint.world->floor.id;
    if (!floor_advance(&next, exit_index)) {
        return 0;
    }
    const FloorPlan label = floor_plan(seed, next);
    Random taste = random_stream(seed, STREAM_BOT, next.depth, FIRST_TASTE_STREAM + exit_index);
    const bool weighs =
        label.role != ROLE_LAIR && habits->shopping != SHOPPING_ON_IMPULSE && !habits_rush(habits);
    return random_below(&taste, TASTE_SPREAD) +
           (weighs ? feature_appeal(label.feature, viewpoint, habits) : 0);
}

int forks_choose(Viewpoint viewpoint, const Habits *habits) {
    const World *world = viewpoint.world;
    if (!world->floor.info.has_fork) {
        return 0;
    }
    if (habits->keeps_to_path) {
        return (world->run.options.path >> (world->floor.id.depth - 1)) & 1;
    }
    return !world->run.single_level && appeal(viewpoint, habits, 1) > appeal(viewpoint, habits, 0)
               ? 1
               : 0;
}
