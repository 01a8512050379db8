// One player's character.
#pragma once

#include "underheel/base/bit_set.h"
#include "underheel/content/chain_steps.h"
#include "underheel/content/gear.h"
#include "underheel/content/heroes.h"
#include "underheel/physics/runner.h"

enum {
    START_HEARTS = 3,
    MAX_HEARTS = 9,
    MAX_CHAIN = 99,
    CHAIN_TICKS = 3 * TICKS_PER_SECOND,
    INVULNERABLE_TICKS = 33,
    // Enough to let a slow monster pass underneath. A tick on the move takes two.
    HOP_AIR = 20,
    STOMP_GRACE_TICKS = 4,
};

// A hero alone is always in play. Of a party, only those in play can touch or be touched.
typedef enum {
    PRESENCE_IN_PLAY,
    PRESENCE_FALLEN, // A spirit, with no hearts.
    PRESENCE_AWAY,
    PRESENCE_AT_EXIT,
    PRESENCE_COUNT,
} Presence;

// A look round, and the grid as it left it. The same look again would map nothing new.
typedef struct {
    uint64_t grid_digest;
    Point eye_tile;
    int light_tiles; // 0 for no look.
} LookRound;

typedef struct {
    HeroKind kind;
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
    BitWord spent_relics[BIT_SET_WORDS(GEAR_KIND_COUNT)]; // Their powers are used up, for now.
    int hop_air;     // What is left of a hop. It runs out faster on the move.
    int stomp_ticks; // They are coming down, or have only just landed.
    bool is_diving;
    int stare_ticks; // For which they have stood still, up to the length of a stare.
    int wounds;      // Hearts lost since the last scar.

    // In a party.
    Presence presence;
    int away_ticks;   // How long their player has been away.
    bool has_bounced; // Off a companion, since they last landed or struck.
    Point point_tile;
    int point_ticks; // For which they are still pointing there.

    // Derived from `kind` and `relics`, by hero_derive.
    int16_t stats[STAT_COUNT];
    BitWord hooks[BIT_SET_WORDS(HOOK_COUNT)];
    LookRound last_look; // Only saves work. hero_derive forgets it.
} Hero;

typedef struct {
    ChainStep step;
    int links; // The length of chain that pays it.
} ChainGoal;

const char *presence_name(Presence presence);

// Call it whenever the relics change.
void hero_derive(Hero *hero);
// In the order of the table.
GearList hero_relics(const Hero *hero);
// Takes a heart container. False if it is the last.
bool hero_give_up_container(Hero *hero);
// Adds a full one. False if they have the most.
bool hero_gain_container(Hero *hero);
// Whether taking it would change anything.
bool hero_wants(const Hero *hero, GearKind gear);
// Makes whole the spent relics that have this limit.
void hero_restore_relics(Hero *hero, PowerLimit limit);
// The next step of the chain that would pay this hero.
ChainGoal hero_next_chain_step(const Hero *hero);

// How far a tile is for `act`: the nearest wins, and of two the one in front.
int hero_reach_rank(const Hero *hero, Point tile);

static inline const Body *hero_body(const Hero *hero) {
    return &hero->runner.body;
}

static inline Point hero_tile(const Hero *hero) {
    return body_tile(hero_body(hero));
}

static inline bool hero_is_in_play(const Hero *hero) {
    return hero->presence == PRESENCE_IN_PLAY;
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
                         .hop_rest_cut_ticks = hero->stats[STAT_HOP_REST_CUT_TICKS],
                         .slime_proof = hero_has(hero, STAT_SLIME_PROOF)};
}
