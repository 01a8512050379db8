// Relics' powers at work. content/gear_table.c says which relic has which.
#pragma once

#include "underheel/game/tick.h"

typedef struct {
    Tick tick;
    Hero *hero;
    Point at;         // Where it happened.
    Monster *monster; // NULL unless the hook has one.
    int coins;        // What was paid, for HOOK_PURCHASE.
} HookCall;

static inline HookCall hook_call(Tick tick, Hero *hero) {
    return (HookCall){.tick = tick, .hero = hero, .at = hero_body(hero)->at};
}

static inline HookCall hook_call_on(Tick tick, Hero *hero, Monster *monster) {
    return (HookCall){.tick = tick, .hero = hero, .at = monster->body.at, .monster = monster};
}

void relics_wear(Tick tick, Hero *hero, GearKind relic);
// Works each worn relic's powers on this hook. True if any worked. The first to block a blow ends
// it.
bool relics_call(Hook hook, HookCall call);
