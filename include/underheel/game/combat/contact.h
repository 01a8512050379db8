// A hero and a monster touching: a strike, or a hit.
#pragma once

#include "underheel/game/tick.h"

// The sides on which this hero could strike this monster, or a train's tail, right now.
Sides contact_weak_sides(const World *world, const Hero *hero, const Monster *monster);
void contact_step(Tick tick, Hero *hero);
// The hero's head has hit the ceiling, which harms whatever stands on it.
void contact_bump_ceiling(Tick tick, Hero *hero);
