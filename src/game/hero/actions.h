// A hero's part of a tick: moving, acting, and what they meet on the ground.
#pragma once

#include "underheel/game/tick.h"

void hero_step(Tick tick, Hero *hero, Command command);
