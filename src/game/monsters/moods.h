// Special attacks and sleep: each attack is announced in one mood and dealt as that mood ends.
#pragma once

#include "underheel/game/tick.h"

void moods_step(Tick tick, Monster *monster);
