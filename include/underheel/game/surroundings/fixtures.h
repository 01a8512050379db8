// A level's things at work: shops, altars, levers and plates.
#pragma once

#include "underheel/game/world.h"

void fixtures_step(Tick tick);
// The index of the thing that `act` would work on, or -1.
int fixtures_in_reach(const World *world);
void fixtures_act(Tick tick, Thing *thing);
// Something treads on this tile. The hero is not heavy.
void fixtures_press_plate(Tick tick, Point tile, bool heavy);
// A blast has reached this tile, which a shopkeeper takes badly.
void fixtures_scorch(Tick tick, Point tile);
// Whether a plate has clicked and its trap is about to spring.
bool fixtures_is_armed(const Thing *plate);

// How far a tile is for `act`: the nearest wins, and of two the one in front.
int fixtures_reach_rank(const World *world, Point tile);
