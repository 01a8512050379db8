// How a floor differs for a party.
#pragma once

#include "underheel/game/world.h"

// The companions that a floor is scaled for. A level is played as it was written.
int coop_floor_companions(const World *world);
// Thins its hearts, adds any vault for two, and gives each hero a copy of every offer.
void coop_floor_furnish(World *world);
// The monster as the party's scale has it. `index` is its place among the level's.
Spawn coop_floor_spawn(const World *world, Spawn spawn, int index);
