#include "underheel/game/world.h"

#include "underheel/base/memory.h"

World *world_create(void) {
    World *world = memory_reserve(sizeof *world);
    world->has_slain = false;
    grid_init(&world->grid, VIEW_TOP, 0, 0);
    return world;
}

void world_add_coins(World *world, const Hero *hero, int coins) {
    const int index = world_hero_index(world, hero);
    int *purse = index == 0 ? &world->run.coins : &world->run.companion_coins[index - 1];
    *purse = int_min(*purse + coins, MAX_COINS);
}

int world_best_stat(const World *world, Stat stat) {
    int best = world->heroes[0].stats[stat];
    for (int i = 1; i < world->hero_count; i++) {
        best = int_max(best, world->heroes[i].stats[stat]);
    }
    return best;
}

bool world_tile_is_occupied(const World *world, Point tile) {
    const Body box = body_of_tile_approach(&world->grid, tile);
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        if (monster_is_alive(monster) && !monster_has(monster, TRAIT_HAUNTS) &&
            monster_overlaps(monster, &box)) {
            return true;
        }
    }
    for (int i = 0; i < world->hero_count; i++) {
        if (bodies_overlap(hero_body(&world->heroes[i]), &box) &&
            hero_is_in_play(&world->heroes[i])) {
            return true;
        }
    }
    return false;
}

int world_torch_ticks(const World *world) {
    const int ticks =
        world->floor.info.torch_seconds * TICKS_PER_SECOND / (world->run.robbed_shop ? 2 : 1);
    const int extra_percent = world_best_stat(world, STAT_EXTRA_TORCH_PERCENT) -
                              world_handicap(world, HANDICAP_SHORT_TORCH) -
                              world_party_scale(world)->torch_cut_percent;
    return ticks + ticks * extra_percent / 100;
}

int world_hit_torch_ticks(const World *world, const Hero *hero) {
    return world_torch_ticks(world) * hero->stats[STAT_HIT_TORCH_PERCENT] / 100;
}

int world_torch_shields(const World *world, const Hero *hero) {
    const int hit_ticks = world_hit_torch_ticks(world, hero);
    return hit_ticks > 0 ? world->floor.torch_ticks / hit_ticks : 0;
}

void world_drain_torch(World *world, int ticks) {
    const int left = world->floor.torch_ticks;
    world->floor.torch_ticks = int_max(left - ticks, int_min(left, 1));
}

int world_chain_ticks(const World *world, const Hero *hero) {
    const int percent = 100 - world_handicap(world, HANDICAP_SHORT_CHAINS);
    return CHAIN_TICKS * percent / 100 + hero->stats[STAT_EXTRA_CHAIN_TICKS] +
           world_event(world)->extra_chain_ticks;
}

int world_key_carriers(const World *world) {
    int carriers = 0;
    for (int i = 0; i < world->monster_count; i++) {
        carriers += world->monsters[i].carries_key ? 1 : 0;
    }
    return carriers;
}

int world_exit_taken(const World *world) {
    const LevelInfo *info = &world->floor.info;
    // The bot has a say only if its player has none.
    const bool is_led =
        world->run.options.with_bot && world->heroes[0].presence == PRESENCE_AT_EXIT;
    int fork_lead = 0;
    for (int i = 0; info->has_fork && i < (is_led ? 1 : world->hero_count); i++) {
        const Hero *hero = &world->heroes[i];
        if (hero->presence == PRESENCE_AT_EXIT || world->hero_count == 1) {
            fork_lead += point_equals(hero_tile(hero), info->fork_tile) ? 1 : -1;
        }
    }
    return fork_lead == 0 ? world->floor.first_exit_index : fork_lead > 0;
}

int world_goal_left(const World *world) {
    if (!world->floor.is_goal_pending) {
        return 0;
    }
    if (world->floor.info.goal == LEVEL_GOAL_COINS) {
        return world->goal_coins;
    }
    int left = 0;
    for (int i = 0; i < world->monster_count; i++) {
        left += goal_needs_monster(world, &world->monsters[i]) ? 1 : 0;
    }
    for (int i = 0; i < world->object_count; i++) {
        left += world->objects[i].kind == OBJECT_RISING_CORPSE ? 1 : 0;
    }
    return left;
}

void world_count_loot(World *world) {
    world->loose_keys = grid_count_loot(&world->grid, LOOT_KEY);
    world->goal_coins =
        world->floor.info.goal == LEVEL_GOAL_COINS ? grid_count_loot(&world->grid, LOOT_COIN) : 0;
}

const char *status_name(Status status) {
    static const char *const names[STATUS_COUNT] = {
        [STATUS_PLAYING] = "playing", [STATUS_DEAD] = "dead", [STATUS_WON] = "won"};
    return names[status];
}

const char *key_place_name(KeyPlace place) {
    static const char *const names[KEY_PLACE_COUNT] = {[KEY_NOT_NEEDED] = "none",
                                                       [KEY_CARRIED] = "carried",
                                                       [KEY_LYING] = "lying",
                                                       [KEY_HELD] = "held"};
    return names[place];
}
