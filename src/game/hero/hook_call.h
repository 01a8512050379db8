// The circumstances in which a relic's hook is called.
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
