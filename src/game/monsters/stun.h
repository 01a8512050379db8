// Stunning monsters, and waking them.
#pragma once

#include "underheel/game/tick.h"

void monster_stun(Tick tick, Monster *monster, int ticks);
// The same for anything that a hero's gear can stun, which a boss or a reaper is not. False if not.
bool monster_daze(Tick tick, Monster *monster, int ticks);
void monster_wake(Tick tick, Monster *monster);
// A strike, a slam or a blast wakes the sleepers near it.
void monsters_hear(Tick tick, Point tile);
