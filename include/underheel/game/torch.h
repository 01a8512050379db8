// A floor's time limit, and the reapers who come when it runs out.
#pragma once

#include "underheel/game/tick.h"

enum { TORCH_LOW_TICKS = 20 * TICKS_PER_SECOND };

void torch_step(Tick tick);
