#include "underheel/bot/appetite.h"

#include "bot/shopping.h"
#include "underheel/bot/move.h"
#include "underheel/game/torch.h"

// All in ticks.
enum {
    // It takes no optional goals after this long on a floor, whatever the torch.
    SPARE_TIME = 150 * TICKS_PER_SECOND,
    // The torch that it keeps in hand: always, for the key, and for an exit that it has not seen.
    RESERVE = 7 * TICKS_PER_SECOND,
    KEY_RESERVE = 16 * TICKS_PER_SECOND,
    SEARCH_RESERVE = 9 * TICKS_PER_SECOND,
    WINDING_TILE = 3 * BEAT_TICKS / 2, // For each tile to the exit, if there were no walls.
    STRIKE_LIGHT = STRIKE_TORCH_SECONDS * TICKS_PER_SECOND,
    HEART_WORTH = 300,
    HURRIED_HEART_WORTH = 100,
    BRAZIER_WORTH = 150,
    GEAR_WORTH = 400,
    HURRIED_GEAR_WORTH = 40,
    GEAR_SEARCH = 400,
    HUNT_PREY_WORTH = 240,
};

enum { COINS_PER_CHEST = 6 };

static int reserve_ticks(const Belief *belief, const World *world) {
    const int exit_ticks =
        belief->sees_exit
            ? WINDING_TILE * point_walking_distance(hero_tile(own_hero(world)), belief->exit_tile)
            : SEARCH_RESERVE;
    // A torch that takes hits is worth keeping for one.
    return RESERVE + exit_ticks + world_hit_torch_ticks(world, own_hero(world)) +
           (world->floor.key == KEY_CARRIED ? KEY_RESERVE : 0);
}

// The nearer the next step, the more each strike is worth. The later steps pay best.
static int chain_ticks(const Habits *habits, const Hero *hero) {
    if (hero->chain == 0) {
        return 0;
    }
    const ChainGoal next = hero_next_chain_step(hero);
    const bool heals = next.step >= CHAIN_STEP_SHOCKWAVE && hero->hearts < hero->max_hearts;
    return int_min(habits->chain_ticks * (heals ? 3 : 1) / (next.links - hero->chain),
                   hero->chain_ticks);
}

static int prey_ticks(const Habits *habits, const World *world, const Appetite *appetite) {
    const Hero *hero = own_hero(world);
    if (habits->fighting == FIGHTING_CAMPS) {
        return habits->prey_ticks;
    }
    if (appetite->needs_light && habits->fighting == FIGHTING_HUNTS) {
        // With the key it can leave, so a strike must pay for the time that it takes.
        return exit_is_locked(world) ? STRIKE_LIGHT : STRIKE_LIGHT / 2;
    }
    const bool is_wary = hero->hearts == 1 && !habits->takes_hard_prey;
    return appetite->has_spare_time
               ? habits->prey_ticks / (is_wary ? 2 : 1) + chain_ticks(habits, hero)
               : 0;
}

// In a hunt there is nothing to do but strike. In a plunge every second is torch that must last.
static void suit_to_mode(Appetite *appetite, const Habits *habits, const World *world) {
    if (world->floor.id.mode == MODE_HUNT && habits->fighting != FIGHTING_CAMPS) {
        appetite->prey_ticks = HUNT_PREY_WORTH + chain_ticks(habits, own_hero(world));
        appetite->loot_ticks[LOOT_COIN] = 0;
    } else if (world->floor.id.mode == MODE_PLUNGE) {
        appetite->prey_ticks = int_min(habits->prey_ticks, STRIKE_LIGHT);
        appetite->gear_ticks = HURRIED_GEAR_WORTH;
        appetite->explore_ticks = 0;
        appetite->loot_ticks[LOOT_COIN] = 0;
        appetite->loot_ticks[LOOT_CHEST] = 0;
    }
}

Appetite appetite_of(const Belief *belief, const World *world) {
    const Habits *habits = &belief->habits;
    const Hero *hero = own_hero(world);
    Appetite appetite = {0};
    if (habits_rush(habits)) {
        return appetite;
    }
    const bool has_torch = world->floor.info.torch_seconds > 0;
    appetite.needs_light = has_torch && world->floor.torch_ticks < reserve_ticks(belief, world);
    appetite.has_spare_time =
        !appetite.needs_light && world->floor.tick < SPARE_TIME && !belief->company.is_leaving;
    appetite.prey_ticks = prey_ticks(habits, world, &appetite);
    appetite.gear_ticks = appetite.has_spare_time ? GEAR_WORTH : HURRIED_GEAR_WORTH;
    if (hero->hearts < hero->max_hearts ||
        (hero_has(hero, STAT_HIT_TORCH_PERCENT) && !torch_is_high(world))) {
        appetite.loot_ticks[LOOT_HEART] = appetite.needs_light ? HURRIED_HEART_WORTH : HEART_WORTH;
    }
    if (has_torch && !torch_is_high(world)) {
        appetite.loot_ticks[LOOT_BRAZIER] = BRAZIER_WORTH;
    }
    if (appetite.has_spare_time) {
        appetite.loot_ticks[LOOT_COIN] = habits->coin_ticks;
        appetite.loot_ticks[LOOT_CHEST] = COINS_PER_CHEST * habits->coin_ticks;
        appetite.explore_ticks =
            habits->explore_ticks + (shopping_seeks_gear(belief) ? GEAR_SEARCH : 0);
    }
    suit_to_mode(&appetite, habits, world);
    return appetite;
}
