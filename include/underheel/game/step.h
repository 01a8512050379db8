// The rules' clock. The world makes no floors: whoever steps it hands them in, as run.h does.
#pragma once

#include "underheel/game/events.h"
#include "underheel/game/world.h"

// Starts a run on its first floor, or on the only one if `single_level`.
void world_start(World *world, const RunOptions *options, const Level *level, bool single_level);

// One tick: the only way that play changes a world. Empties `events`, then fills it. Once the run
// is over it does nothing. True if the heroes have left the floor and the run goes on: then the
// tick is not over until world_enter_floor has been given the next one.
bool world_step(World *world, Commands commands, Events *events);
// Takes the heroes to the start of a floor, with all that they have. Adds to `events`.
void world_enter_floor(World *world, FloorId id, const Level *level, Events *events);
