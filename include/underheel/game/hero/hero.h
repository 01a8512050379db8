// One player's character.
#pragma once

#include "underheel/base/bit_set.h"
#include "underheel/content/gear.h"
#include "underheel/physics/runner.h"

enum {
    START_HEARTS = 3,
    MAX_HEARTS = 9,
    MAX_CHAIN = 99,
    CHAIN_TICKS = 4 * TICKS_PER_SECOND,
    INVULNERABLE_TICKS = 33,
};

typedef struct {
    Runner runner;
    Point safe_tile; // Where a fall returns to.
    int hearts;
    int max_hearts;
    int invulnerable_ticks;
    GearKind item;
    int recharge_ticks; // 0 when the item is ready.
    BitWord relics[BIT_SET_WORDS(GEAR_KIND_COUNT)];
    int chain;
    int chain_ticks; // Until the chain ends. It waits while the hero is in the air.
    bool grappling;  // Being pulled towards `grapple_to`.
    Point grapple_to;
    bool buckler_spent; // On this floor, like the fang.
    bool fang_spent;
    int16_t stats[STAT_COUNT]; // Derived from `relics`, by hero_sum_stats.
} Hero;

// Call it whenever the relics change.
void hero_sum_stats(Hero *hero);
// In the order of the table.
GearList hero_relics(const Hero *hero);
// Takes a heart container. False if it is the last.
bool hero_give_up_container(Hero *hero);

// How far a tile is for `act`: the nearest wins, and of two the one in front.
int hero_reach_rank(const Hero *hero, Point tile);

static inline const Body *hero_body(const Hero *hero) {
    return &hero->runner.body;
}

static inline Point hero_tile(const Hero *hero) {
    return body_tile(hero_body(hero));
}

// For listing gear. Rules read `stats`, or are a relic's hooks.
static inline bool hero_wears(const Hero *hero, GearKind relic) {
    return bit_set_has(hero->relics, relic);
}

static inline bool hero_has(const Hero *hero, Stat stat) {
    return hero->stats[stat] > 0;
}

static inline RunnerPerks hero_perks(const Hero *hero) {
    return (RunnerPerks){.extra_jumps = hero->stats[STAT_EXTRA_JUMPS],
                         .slime_proof = hero_has(hero, STAT_SLIME_PROOF)};
}

// How long a chain waits for its next strike.
static inline int hero_chain_ticks(const Hero *hero) {
    return CHAIN_TICKS + hero->stats[STAT_EXTRA_CHAIN_TICKS];
}
