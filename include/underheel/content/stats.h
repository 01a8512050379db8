// The numbers that set heroes apart. A hero's are those of their kind, plus those of their relics.
#pragma once

typedef enum {
    STAT_EXTRA_JUMPS, // Hops, in top-down view.
    STAT_HOP_REST_CUT_TICKS,
    STAT_EXTRA_BOUNCE_SPEED,
    STAT_EXTRA_REACH_UNITS,
    STAT_CHAIN_REACH_UNITS, // More, once a chain has two links.
    STAT_EXTRA_CHAIN_TICKS,
    STAT_EXTRA_CHAIN_LINKS, // For each strike.
    STAT_SHOCKWAVE_LINKS_CUT,
    STAT_HEART_LINKS_CUT,
    STAT_EXTRA_WAVE_TILES,
    STAT_EXTRA_COIN_PERCENT,
    STAT_EXTRA_TORCH_PERCENT,
    STAT_EXTRA_CHEST_RELIC_PERCENT,
    STAT_MAGNET_TILES,
    STAT_DEAD_END_STUN_TICKS,
    STAT_EXTRA_DOOR_TILES,
    STAT_CORPSE_SLIDE_TILES,
    STAT_EXTRA_STRIKE_TORCH_SECONDS,
    STAT_DODGE_REST_SECONDS,  // Added to the rest after a hop over a monster.
    STAT_BACKSTAB_EXTRA_HITS, // With any, a back is weak in both views, and then no flank is.
    STAT_STARE_TILES,
    STAT_STARE_TORCH_SECONDS, // The price of a stare.
    STAT_HIT_TORCH_PERCENT,   // Of a full torch, which a hit takes in place of a heart.

    // These are true above 0.
    STAT_FORESEES,
    STAT_SPIKE_PROOF,
    STAT_FIRE_PROOF,
    STAT_SLIME_PROOF,
    STAT_FALL_PROOF,
    STAT_CANNOT_STOP,
    STAT_SHUTS_DOORS_BEHIND,
    STAT_CORPSES_TURN,
    STAT_CORPSES_EXPLODE,
    STAT_WAVES_KILL,
    STAT_NIGHT_SIGHT,
    STAT_PIERCES_ARMOUR,

    STAT_COUNT,
} Stat;
