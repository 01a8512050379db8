// Heroes whose players are away.
#pragma once

#include "underheel/base/command.h"
#include "underheel/game/tick.h"

// Steps heroes out and back by their BUTTON_AWAY. False if nobody is left to play this tick for.
bool absence_step(Tick tick, Commands commands);
