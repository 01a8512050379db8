// Turns key presses into one command a tick. It holds intentions, never a queue of keys.
#pragma once

#include "underheel/game/viewpoint.h"
#include "underheel/ui/keyboard/auto_repeat.h"
#include "underheel/ui/keyboard/keys.h"

enum { KEPT_TURN_TICKS = 12 };

typedef enum {
    STEERING_LATCH, // A direction lasts until it is changed.
    STEERING_HOLD,  // It lasts until its key is released.
    STEERING_STEP,  // It lasts for a turn, and on through a jump.
} Steering;

typedef struct {
    Key key;          // As typed where a screen takes text, and elsewhere as key_shortcut gives it.
    Key physical_key; // As in Input.
    Action action;
    Press press;
    bool shift;
    int wait_ticks; // How long to wait for a repeat, if the press is ambiguous.
    int64_t gap_ms; // Since the press before.
    bool is_scripted;
} Keystroke;

// Start from {0}. Each direction here is one button, or 0.
typedef struct {
    Steering steering;
    Presence presence; // The hero's, as the rest was meant for.
    Command run;       // The latch.
    Command turn;      // Takes over from `run` as soon as it can.
    int turn_ticks;
    Command after_turn;             // Pressed before a turn that was sure to be made.
    int step_ticks;                 // While it runs, `run` is for one tile only.
    bool may_enter_hazard;          // A fresh press has asked to go on into the hazard.
    Command taps;                   // For the next tick only.
    Command held;                   // The directions whose keys are down, with STEERING_HOLD.
    Key held_keys[DIRECTION_COUNT]; // The physical key that last pressed each.
    Command unseen;                 // Pressed since the last tick.
    Command released; // Each still gets one tick if it is unseen, so that the briefest tap moves.
    Keystroke ambiguous_press; // Counts as fresh when its wait_ticks run out.
} Controls;

// Drops every intention.
void controls_clear(Controls *controls);
// The action is one that moves the hero.
void controls_press(Controls *controls, Viewpoint viewpoint, Keystroke stroke);
// Lets go of what the key's action is now, and of what that physical key pressed: Shift, a lock or
// the layout may have changed the key since it went down.
void controls_release(Controls *controls, Action action, Key physical_key);
// Call it once a tick, and step the world with the result.
Command controls_command(Controls *controls, Viewpoint viewpoint);
