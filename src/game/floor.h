// Entering a floor, and leaving it by its exit.
#pragma once

#include "underheel/game/tick.h"

void floor_enter(Tick tick, FloorId id, const Level *level);
// True if a hero has taken the exit, and there is a floor below.
bool floor_step(Tick tick);
