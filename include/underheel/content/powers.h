// What a relic does when something happens: a hook, and one of a few effects.
#pragma once

typedef enum {
    HOOK_NONE,
    HOOK_WEAR,         // This relic has just been put on.
    HOOK_FLOOR,        // The hero has entered a floor.
    HOOK_STRIKE,       // Their heel has struck a monster.
    HOOK_GEAR_KILL,    // Their item, or a corpse, door or wave of theirs, has killed one.
    HOOK_ELITE_STRIKE, // Their heel has struck an elite or a boss.
    HOOK_HIT,          // They are about to lose a heart.
    HOOK_HURT,         // They have lost one.
    HOOK_PASS_OVER,    // They have passed over a monster, for the first time.
    HOOK_LANDING,      // From a dive, or from a hop that cleared a monster.
    HOOK_SLAM,         // They have slammed a door, or bumped their head on a ceiling.
    HOOK_DEAD_END, // A monster near them has turned back at one, or at a wall, for the first time.
    HOOK_ITEM,     // They have used theirs.
    HOOK_PURCHASE,
    HOOK_TORCH_LOW, // The warning that it will soon go out.
    HOOK_COUNT,
} Hook;

// Each says what its `amount` is.
typedef enum {
    POWER_WAVE,       // Its reach in tiles.
    POWER_STUN,       // Ticks, for the hook's monster.
    POWER_SPARK,      // Its kills. It flies the way that the hero faces.
    POWER_CRUSH,      // The tiles within which it kills.
    POWER_TORCH,      // Seconds.
    POWER_COINS,      // How many.
    POWER_INTEREST,   // The percentage of the purse.
    POWER_REFUND,     // The percentage of the price.
    POWER_RECHARGE,   // Seconds.
    POWER_LINKS,      // Of the chain.
    POWER_SAFETY,     // Ticks of invulnerability.
    POWER_CONTAINERS, // 1 or -1.
    POWER_MAP,        // None.
    POWER_BLOCK,      // None. The blow costs no heart.
    POWER_RANSOM,     // Coins, to block a blow that would be the last.
    POWER_KIND_COUNT,
} PowerKind;

// A power on a hook that a hero can repeat at will needs a limit, or it would pay without end.
typedef enum {
    LIMIT_NONE,
    LIMIT_UNDER_HALF_TORCH,    // It works only with under half of the torch left.
    LIMIT_FROM_HALF_TORCH,     // Only with half or more.
    LIMIT_ONCE_A_STRIKE,       // Once, until the hero's next strike.
    LIMIT_ONCE_A_CLEAN_STRIKE, // Once, until they strike a monster that is not stunned.
    LIMIT_ONCE_A_FLOOR,
    LIMIT_BREAKS, // Once, until a chain mends it.
    LIMIT_ONCE,
} PowerLimit;

typedef struct {
    Hook on;
    PowerKind kind;
    int amount;
} Power;
