// The bot playing a world to its end, and how that went.
#pragma once

#include "underheel/game/world.h"

// A run that spends this long on one floor has stalled.
enum { PLAYTHROUGH_STALL_TICKS = 10 * 60 * TICKS_PER_SECOND };

typedef struct {
    Run run; // As it ended: still STATUS_PLAYING if it stalled.
    int depth;
    // By depth. A hit is a heart lost.
    int floor_ticks[FLOOR_COUNT + 1];
    int floor_hits[FLOOR_COUNT + 1];
} Playthrough;

Playthrough playthrough_run(World *world, int reaction_ticks);
