// Tiles that change when their time is up, and what that does to whoever is there.
#pragma once

#include "underheel/game/tick.h"

void tile_timers_step(Tick tick);
void tile_timers_drop_portcullis(Tick tick, Point tile);
