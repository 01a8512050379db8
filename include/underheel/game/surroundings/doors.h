// Doors. In side view a column of door tiles is one door.
#pragma once

#include "underheel/game/tick.h"

enum { DOOR_REACH_TILES = 2 };

// The door that `act` would open or slam.
bool doors_in_reach(const World *world, const Hero *hero, Point *tile);
void doors_open(Tick tick, Point tile);
// Does nothing if anyone is in the way.
void doors_shut(Tick tick, Point tile);
// A hero shuts it, even on a procession: one that is passing gets through, and the rest do
// not. Does nothing if a hero, a boss or a train is in the way.
void doors_slam(Tick tick, Hero *hero, Point tile);
// With the right relic, slams the one that the hero has just passed.
void doors_slam_behind(Tick tick, Hero *hero);
// Opens those that the hero has walked into.
void doors_open_touched(Tick tick, const Hero *hero);
