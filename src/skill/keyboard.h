// A terminal that reports no releases, and the game's own controls behind it. It holds no state
// elsewhere, so a copy shows what some keys would do.
#pragma once

#include "underheel/skill/skill.h"
#include "underheel/ui/keyboard/controls.h"

enum { KEYBOARD_MAX_KEYS_PER_SECOND = 8 };

typedef struct {
    Action action; // One that moves the hero.
    bool shift;
    int64_t tick; // Of the floor.
} KeyPress;

typedef struct {
    const Bindings *bindings;
    int keys_per_second;
    KeyPress recent[KEYBOARD_MAX_KEYS_PER_SECOND]; // The newest first.
    InputDecoder decoder;
    RepeatDetector detector;
    Controls controls;
    Command command; // The last that it gave.
    Point hero_at;   // When it gave that.
} Keyboard;

Keyboard keyboard_start(const Bindings *bindings, int keys_per_second, const Hero *hero);
// How many more keys the second that ends at this tick has room for.
int keyboard_spare_keys(const Keyboard *keyboard, int64_t tick);
// The tick of the action's last press, if that is among the recent ones. Otherwise below 0.
int64_t keyboard_last_press_tick(const Keyboard *keyboard, Action action);
// Presses it on the world's present tick. False if no hand is that fast.
bool keyboard_press(Keyboard *keyboard, Viewpoint viewpoint, KeyPress key);
// Call it once a tick, and step the world with the result.
Command keyboard_command(Keyboard *keyboard, Viewpoint viewpoint);
