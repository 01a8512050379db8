// What ranks do as a floor goes on. Other handicaps are numbers, read where they matter.
#pragma once

#include "underheel/game/tick.h"

// Withers hearts when their time comes.
void handicaps_step(Tick tick);
bool handicaps_drop_rock(const World *world);
// Call it when the hero has lost a heart.
void handicaps_count_wound(Tick tick, Hero *hero);
