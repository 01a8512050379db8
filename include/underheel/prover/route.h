// Inputs that take the hero from one place to another.
#pragma once

#include "underheel/base/command.h"

enum { PROOF_HOLD_TICKS = 4 };

// Presses count on the first tick only, as in a script's `hold`.
typedef struct {
    Command buttons;
    int ticks;
} RouteStep;

typedef struct {
    RouteStep *steps;
    int length;
} StepList;

// Adds a step, or lengthens the last if that holds the same. `steps` has room.
static inline void step_list_append(StepList *route, RouteStep step) {
    if (route->length > 0 &&
        step.buttons == (route->steps[route->length - 1].buttons & BUTTONS_HELD)) {
        route->steps[route->length - 1].ticks += step.ticks;
    } else {
        route->steps[route->length++] = step;
    }
}

// How many steps of PROOF_HOLD_TICKS it takes to cover this many ticks.
static inline int route_holds(int ticks) {
    return (ticks + PROOF_HOLD_TICKS - 1) / PROOF_HOLD_TICKS;
}

// `tick` counts from 0 within the step.
static inline Command route_step_command(RouteStep step, int tick) {
    return tick == 0 ? step.buttons : step.buttons & BUTTONS_HELD;
}
