// What missiles, fuses and corpses do in a tick.
#pragma once

#include "underheel/game/tick.h"

enum { MISSILE_SPEED = TILE_UNITS / 3 };

void objects_step(Tick tick);
