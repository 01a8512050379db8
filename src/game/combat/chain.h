// Strikes that follow each other closely, and the steps at which they pay.
#pragma once

#include "underheel/game/tick.h"

void chain_step(const World *world, Hero *hero);
// Adds links, and pays each step that they reach.
void chain_extend(Tick tick, Hero *hero, Point at, int links);
// A party has one chain. Each hero holds a copy, and this makes them all the longest.
void chain_share(World *world);
void chain_break(World *world);
