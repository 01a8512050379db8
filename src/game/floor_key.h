// The key to a floor's exit.
#pragma once

#include "underheel/game/tick.h"

void floor_key_take(Tick tick, Point from_tile);
// Leaves the key on a tile that a hero has just touched, or else hands it straight over, as it does
// any key but the last.
void floor_key_drop(Tick tick, Point tile, bool within_reach);
