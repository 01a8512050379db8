// Strikes that follow each other closely, and the steps at which they pay.
#pragma once

#include "underheel/game/tick.h"

void chain_step(const World *world, Hero *hero);
// Adds links, and pays each step that they reach.
void chain_extend(Tick tick, Hero *hero, Point at, int links);
