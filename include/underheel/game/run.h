// Playing a run: the world's step, with each floor generated as it is reached.
#pragma once

#include "underheel/game/events.h"
#include "underheel/game/world.h"
#include "underheel/level/pack.h"

// Starts on `level` alone, or with NULL in the seed's dungeon.
void run_start(World *world, const RunOptions *options, const Level *level);
// One whole tick of such a run. True if it ended on a new floor.
bool run_step(World *world, Commands commands, Events *events);
// Generates a floor, in the run's own mode and difficulty, and enters it. Adds to `events`.
void run_enter_floor(World *world, FloorId id, Events *events);

// Whether a run with these options can start in the pack, which may be NULL.
bool run_check_pack(const RunOptions *options, const Pack *pack, Problem *problem);
// As run_start and run_step, for any run: NULL is the dungeon. The options have passed the check.
void run_start_pack(World *world, const RunOptions *options, const Pack *pack);
bool run_step_pack(World *world, const Pack *pack, Commands commands, Events *events);
// Enters a level of the pack that the world is in. Adds to `events`.
void run_enter_level(World *world, const Pack *pack, int number, Events *events);
