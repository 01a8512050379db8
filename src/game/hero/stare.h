// The stare of a hero who stands still, which stuns a monster that looks them in the eye.
#pragma once

#include "underheel/game/tick.h"

// Call it after the hero has moved.
void stare_step(Tick tick, Hero *hero);
