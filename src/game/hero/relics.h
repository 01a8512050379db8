// What relics do beyond their numbers in content/gear.c: small functions, called on a few hooks.
#pragma once

#include "underheel/game/tick.h"

typedef enum {
    HOOK_WEAR,   // This relic has just been put on.
    HOOK_HIT,    // A blow is about to cost a heart. Using it up blocks it.
    HOOK_CHAIN,  // The chain has just grown.
    HOOK_CORPSE, // The hero's heel has killed `monster`, which leaves nothing of its own.
    HOOK_COUNT,
} Hook;

typedef struct {
    Tick tick;
    Hero *hero;
    const Monster *monster; // NULL unless the hook names it.
} HookCall;

void relics_wear(Tick tick, Hero *hero, GearKind relic);
// Calls each worn relic in the order of the table, until one uses the occasion up. True if one did.
bool relics_call(Hook hook, HookCall call);
