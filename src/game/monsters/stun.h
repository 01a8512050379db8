// Stunning monsters, and waking them.
#pragma once

#include "underheel/game/tick.h"

void monster_stun(Tick tick, Monster *monster, int ticks);
// The same, but false, with nothing done, if it is not vulnerable.
bool monster_try_stun(Tick tick, Monster *monster, int ticks);
void monster_wake(Tick tick, Monster *monster);
// A strike, a slam or a blast wakes the sleepers near it.
void monsters_hear(Tick tick, Point tile);
