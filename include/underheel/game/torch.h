// A floor's time limit, and the reapers who come when it runs out.
#pragma once

#include "underheel/game/tick.h"

enum {
    TORCH_WARNING_TICKS = 12 * TICKS_PER_SECOND,
    STRIKE_TORCH_SECONDS = 3,
};

void torch_step(Tick tick);
