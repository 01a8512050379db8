// The floors that the dungeon's table does not hold: the secret one, and those of the short modes.
#pragma once

#include "underheel/content/run_plan.h"

bool other_floor_exists(FloorId floor);
FloorPlan other_floor_plan(uint64_t seed, FloorId floor);
bool other_floor_advance(FloorId *floor);
