// Special attacks: each is announced in one mood and dealt as that mood ends.
#pragma once

#include "underheel/game/tick.h"

void moods_step(Tick tick, Monster *monster);
void moods_stun(Tick tick, Monster *monster, int ticks);
// The monster has just turned back: at a dead end or a wall, or else at a ledge.
void moods_turned_back(Tick tick, Monster *monster, bool at_wall);
