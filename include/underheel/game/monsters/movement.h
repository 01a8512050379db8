// The monsters' part of a tick: how they move, and what they tread on.
#pragma once

#include "underheel/game/tick.h"

void monsters_step(Tick tick);
