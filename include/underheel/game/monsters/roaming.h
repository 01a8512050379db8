// The monsters' part of a tick: how they move, and what they tread on.
#pragma once

#include "underheel/game/world.h"

void roaming_step(Tick tick);
