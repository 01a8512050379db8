// A run's floors.
#pragma once

#include "underheel/dungeon/draft.h"

// Makes a floor that is proved finishable. It depends on the seed and the floor alone.
void dungeon_generate(Level *level, uint64_t seed, FloorId floor);

// One of dungeon_generate's tries, before its proof. False if it is incomplete.
bool dungeon_lay_out(Draft *draft);

// After this many failures, the floor is the spare seed's. The tests prove all of those.
enum {
    DUNGEON_ATTEMPTS = 32,
    DUNGEON_SPARE_SEED = 1,
};
