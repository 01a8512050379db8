// What to tell a player whose layout or Caps Lock gets in the way, where the terminal does not say
// which key was pressed. Each function gives NULL if there is nothing to tell.
#pragma once

#include "underheel/ui/keyboard/input.h"

// Start from {0}.
typedef struct {
    int capitals_in_a_row;
    bool knows_shift; // Small letters have followed capitals, so the player knows what those do.
} KeyAdvisor;

// For a key that has no action.
const char *key_advice_on_layout(Input input);
// For every press of a direction that should start a run.
const char *key_advice_on_caps_lock(KeyAdvisor *advisor, Input input);
