// Playing a run: the world's step, with each floor generated as it is reached.
#pragma once

#include "underheel/game/events.h"
#include "underheel/game/world.h"

// Starts on `level` alone, or with NULL in the seed's dungeon.
void run_start(World *world, const RunOptions *options, const Level *level);
// One whole tick. True if it ended on a new floor.
bool run_step(World *world, Commands commands, Events *events);
// Generates a floor, in the run's own mode and difficulty, and enters it. Adds to `events`.
void run_enter_floor(World *world, FloorId id, Events *events);
