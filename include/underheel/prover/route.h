// Inputs that take the hero from one place to another.
#pragma once

#include "underheel/base/command.h"

enum { PROOF_HOLD_TICKS = 4 };

// Presses count on the first tick only, as in a script's `hold`.
typedef struct {
    Command buttons;
    int ticks;
} RouteStep;

// How many steps of PROOF_HOLD_TICKS it takes to cover this many ticks.
static inline int route_holds(int ticks) {
    return (ticks + PROOF_HOLD_TICKS - 1) / PROOF_HOLD_TICKS;
}

// `tick` counts from 0 within the step.
static inline Command route_step_command(RouteStep step, int tick) {
    return tick == 0 ? step.buttons : step.buttons & BUTTONS_HELD;
}
