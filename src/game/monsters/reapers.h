// The one kind of monster that keeps to no corridor: it drifts at a hero, through everything.
#pragma once

#include "underheel/game/tick.h"

void reapers_drift(const World *world, Monster *reaper);
// Summons one for the hero on this tile, as far off as their light once reached.
void reapers_summon(Tick tick, Point prey_tile);
