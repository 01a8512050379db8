// A level's things at work: which one a hero would act on, and their part of a tick.
#pragma once

#include "underheel/game/tick.h"

void fixtures_step(Tick tick);
// The index of the thing that `act` would work on, or -1.
int fixtures_in_reach(const World *world, const Hero *hero);
void fixtures_act(Tick tick, Hero *hero, Thing *thing);
