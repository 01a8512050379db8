// The numbers that relics change. A hero's are the sums of those of the relics that they wear.
#pragma once

typedef enum {
    STAT_EXTRA_JUMPS, // Hops, in top-down view.
    STAT_EXTRA_REACH_UNITS,
    STAT_EXTRA_CHAIN_TICKS,
    STAT_EXTRA_CHAIN_LINKS, // For each strike.
    STAT_EXTRA_COIN_PERCENT,
    STAT_EXTRA_TORCH_PERCENT,
    STAT_MAGNET_TILES,
    STAT_DEAD_END_STUN_TICKS,

    // These are true above 0.
    STAT_FORESEES,
    STAT_SPIKE_PROOF,
    STAT_FIRE_PROOF,
    STAT_SLIME_PROOF,
    STAT_CANNOT_STOP,

    STAT_COUNT,
} Stat;
