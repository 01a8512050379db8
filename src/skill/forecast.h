// Carrying what was seen forward to the first tick on which a new key can land. A player who sees
// late by some ticks is modelled as one who sees now, and whose keys take that long.
#pragma once

#include "skill/hands.h"
#include "underheel/bot/sandbox.h"

// One way in which things may go. Case 0 is things as they look, with every key on time.
typedef struct {
    int crowd;         // Which guess at the monsters' turns.
    int head_start;    // For the monsters: 1, 0 or -1.
    int key_errors[2]; // In margins, for each key in turn.
} Case;

enum { CASE_COUNT = 5 };
extern const Case forecast_cases[CASE_COUNT];

// An imagined world, and the keyboard that plays it.
typedef struct {
    World *world;
    Keyboard keyboard;
    Hands hands;
} Imagined;

typedef struct {
    Sandbox sandbox;
    const Keyboard *keyboard;
    const Hands *hands;
    int reaction_ticks;
    int margin_ticks;
    Crowd crowd; // All that it attends to, in case 0. Each case keeps only those nearby.
    bool is_ready[CASE_COUNT];
    Imagined cases[CASE_COUNT];
} Forecast;

// Start from {0}, with the fields from `keyboard` to `margin_ticks` set.
void forecast_open(Forecast *forecast, const Belief *belief);
void forecast_close(Forecast *forecast);
// Call it when the belief has moved on.
void forecast_refresh(Forecast *forecast);
const Imagined *forecast_case(Forecast *forecast, int number);
// How late the case has the key with this number.
int forecast_error_ticks(const Forecast *forecast, int number, int key_index);

// Into the world that `copy` already has.
void imagined_copy(Imagined *copy, const Imagined *imagined);
// Presses the keys that are due, and plays a tick by the real rules.
void imagined_step(Imagined *imagined, Events *events);
