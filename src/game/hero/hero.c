#include "underheel/game/hero/hero.h"

#include <limits.h>
#include <string.h>

const char *presence_name(Presence presence) {
    static const char *const names[PRESENCE_COUNT] = {[PRESENCE_IN_PLAY] = "in play",
                                                      [PRESENCE_FALLEN] = "fallen",
                                                      [PRESENCE_AWAY] = "away",
                                                      [PRESENCE_AT_EXIT] = "at exit"};
    return names[presence];
}

GearList hero_relics(const Hero *hero) {
    GearList relics; // Clearing all of it would cost more than filling it.
    relics.count = 0;
    for (GearKind gear = bit_set_next(hero->relics, 0, GEAR_KIND_COUNT); gear < GEAR_KIND_COUNT;
         gear = bit_set_next(hero->relics, gear + 1, GEAR_KIND_COUNT)) {
        relics.all[relics.count++] = gear;
    }
    return relics;
}

static void add_relic(Hero *hero, const GearType *relic) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        hero->stats[stat] = (int16_t)(hero->stats[stat] + relic->stats[stat]);
    }
    for (int i = 0; i < RELIC_MAX_POWERS; i++) {
        bit_set_add(hero->hooks, relic->powers[i].on);
    }
}

void hero_derive(Hero *hero) {
    memcpy(hero->stats, hero_types[hero->kind].stats, sizeof hero->stats);
    memset(hero->hooks, 0, sizeof hero->hooks);
    hero->last_look = (LookRound){0};
    const GearList relics = hero_relics(hero);
    for (int i = 0; i < relics.count; i++) {
        add_relic(hero, &gear_types[relics.all[i]]);
    }
}

bool hero_give_up_container(Hero *hero) {
    if (hero->max_hearts == 1) {
        return false;
    }
    hero->max_hearts--;
    hero->hearts = int_min(hero->hearts, hero->max_hearts);
    return true;
}

int hero_reach_rank(const Hero *hero, Point tile) {
    const Direction way = direction_of(point_subtract(tile, hero_tile(hero)));
    return 2 * point_walking_distance(tile, hero_tile(hero)) +
           (way == hero_body(hero)->facing ? 0 : 1);
}

bool hero_gain_container(Hero *hero) {
    if (hero->max_hearts == MAX_HEARTS || hero->hearts == 0) {
        return false;
    }
    hero->max_hearts++;
    hero->hearts++;
    return true;
}

bool hero_wants(const Hero *hero, GearKind gear) {
    if (gear == GEAR_HEART) {
        return hero->hearts < MAX_HEARTS;
    }
    return gear != GEAR_NONE && gear != hero->item && !hero_wears(hero, gear);
}

// The next spent relic with this limit, from `first` on, or else GEAR_KIND_COUNT.
static GearKind next_spent(const Hero *hero, GearKind first, PowerLimit limit) {
    GearKind relic = bit_set_next(hero->spent_relics, first, GEAR_KIND_COUNT);
    while (relic < GEAR_KIND_COUNT && gear_types[relic].limit != limit) {
        relic = bit_set_next(hero->spent_relics, relic + 1, GEAR_KIND_COUNT);
    }
    return relic;
}

void hero_restore_relics(Hero *hero, PowerLimit limit) {
    for (GearKind relic = 0; (relic = next_spent(hero, relic, limit)) < GEAR_KIND_COUNT;) {
        bit_set_remove(hero->spent_relics, relic);
    }
}

static bool has_broken_relic(const Hero *hero) {
    return next_spent(hero, 0, LIMIT_BREAKS) < GEAR_KIND_COUNT;
}

ChainGoal hero_next_chain_step(const Hero *hero) {
    const int cuts[CHAIN_STEP_COUNT] = {[CHAIN_STEP_SHOCKWAVE] =
                                            hero->stats[STAT_SHOCKWAVE_LINKS_CUT],
                                        [CHAIN_STEP_HEART] = hero->stats[STAT_HEART_LINKS_CUT]};
    ChainGoal next = {.links = INT_MAX};
    for (ChainStep step = 0; step < CHAIN_STEP_COUNT; step++) {
        int links = hero->chain / CHAIN_CYCLE_LINKS * CHAIN_CYCLE_LINKS +
                    chain_step_types[step].links - cuts[step];
        links += links <= hero->chain ? CHAIN_CYCLE_LINKS : 0;
        if (links < next.links && (step != CHAIN_STEP_MEND || has_broken_relic(hero))) {
            next = (ChainGoal){.step = step, .links = links};
        }
    }
    return next;
}
