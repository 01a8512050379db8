// What a player means to do, and the keys that it takes, worked out a tick at a time in an imagined
// world. It presses no key that the latch makes needless.
#pragma once

#include "skill/hands.h"
#include "skill/style.h"
#include "underheel/bot/policy.h"

enum { INTENT_MAX_OPENING_KEYS = 3 };

// All zero follows the route.
typedef struct {
    KeyPress opening[INTENT_MAX_OPENING_KEYS]; // In order, each as soon as it can be from its tick.
    int opening_count;
    bool has_motion; // Side view: it finishes this first.
    Motion motion;
    int64_t coast_until_tick;    // It leaves the latch alone until then.
    int64_t follow_through_tick; // The same after a strike, which an early key would spoil.
    int64_t wait_until_tick;     // And stands still until then.
    Policy policy;               // After that.
    bool has_arrived;            // At the goal's tile.
} Intent;

typedef struct {
    const Style *style;
    const Route *route;
    const Goal *goal;
    const World *world;
    Keyboard *keyboard;
    KeyList *pressed;
    bool is_careful; // Side view: it lines up on each column, for a few more keys.
} Typist;

// Presses this tick's keys.
void intent_press_keys(Intent *intent, const Typist *typist);
