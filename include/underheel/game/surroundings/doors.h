// Doors. In side view a column of door tiles is one door.
#pragma once

#include "underheel/game/tick.h"

enum { DOOR_REACH_TILES = 2 };

// The door that `act` would open or shut.
bool doors_in_reach(const World *world, const Hero *hero, Point *tile);
void doors_open(Tick tick, Point tile);
// Does nothing if anyone is in the way.
void doors_shut(Tick tick, Point tile);
void doors_open_for_hero(Tick tick, const Hero *hero);
