// The way to the secret floor. When a zone's boss falls, an echo of the hero stands for a while
// where they came in. Whoever goes back to each of them is taken there by the last.
#pragma once

#include "underheel/game/tick.h"

enum { ECHO_COUNT = 4 };

// Call it when a boss has died.
void echoes_raise(Tick tick);
// False once it is gone.
bool echoes_step(Tick tick, Object *echo);
// Whether the heroes leave for the secret floor in this tick.
bool echoes_lead_on(const World *world);
