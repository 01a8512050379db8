// In side view, a hero who comes down on a companion's head bounces off it.
#pragma once

#include "underheel/game/tick.h"

// Call it once all have moved.
void bouncing_step(Tick tick, Hero *hero);
