// Where to be in order to strike a monster, and where not to be.
#pragma once

#include "underheel/bot/route.h"
#include "underheel/bot/wishes.h"

// NULL if the errand has none, or it is not in this world.
const Monster *hunt_find_prey(const World *world, const Errand *errand);
// The part that can be struck in top-down view: a train's tail, or else the whole.
Body hunt_target(const Monster *monster);
// Wishes for the places from which to strike it.
void hunt_wish(Wishes *wishes, const World *world, const Monster *monster, int handicap_ticks);
// The same, with every other way to get the key from it.
void hunt_wish_for_carrier(Wishes *wishes, const World *world, const Monster *carrier);
// Makes the way through it, and just in front of it, dear.
void hunt_add_tolls(Route *route, const World *world, const Monster *monster);
