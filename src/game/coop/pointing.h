// Pointing at a place, for the whole party to see.
#pragma once

#include "underheel/base/command.h"
#include "underheel/game/tick.h"

void pointing_step(Tick tick, Hero *hero, Command command);
