// Using the held item.
#pragma once

#include "underheel/game/tick.h"

void items_use(Tick tick, Hero *hero);
// One tick of the grapple's pull, in place of the hero's own move.
void items_pull_grapple(const Grid *grid, Hero *hero);
