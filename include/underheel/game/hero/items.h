// Using the held item.
#pragma once

#include "underheel/game/world.h"

void items_use(Tick tick);
// Takes this many ticks off the wait.
void items_recharge(Tick tick, int ticks);
// One tick of the grapple's pull, in place of the hero's own move.
void items_pull_grapple(World *world);
