// What happens to a monster as it turns back.
#pragma once

#include "underheel/game/tick.h"

// At a dead end or a wall, or else at a ledge.
void dead_ends_meet(Tick tick, Monster *monster, bool at_wall);
