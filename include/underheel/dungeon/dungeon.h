// A run's floors.
#pragma once

#include "underheel/level/level.h"

// Makes a floor that is proved finishable. It depends on the seed and the floor alone.
void dungeon_generate(Level *level, uint64_t seed, FloorId floor);
