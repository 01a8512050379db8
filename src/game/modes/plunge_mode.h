// The plunge: shaft after shaft on one torch. Its score is the depth in metres, a tile to each.
#pragma once

#include "underheel/game/tick.h"

// The torch that a shaft starts with, given what was left at the foot of the last.
int plunge_mode_torch_ticks(const World *world, int ticks_left);
// Measures the depth. A torch that has gone out costs each hero a heart, and is lit again.
void plunge_mode_step(Tick tick);
