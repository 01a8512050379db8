// A crumbling tile's life: it cracks underfoot, gives way, and grows back, so that it never cuts a
// floor in two. The game and the prover each keep their own timers, and call these in turn.
#pragma once

#include "underheel/physics/runner.h"

enum {
    CRUMBLE_TICKS = 16, // After the tick of the first touch.
    REGROW_TICKS = 100,
};

// The whole crumbling tiles that bear the hero's weight. Returns how many.
int crumbling_underfoot(const Runner *runner, const Grid *grid, Point tiles[FOOTING_MAX_TILES]);
// Each returns the ticks until the next call. A crack's timer also counts the tick that starts it.
int crumbling_crack(Grid *grid, Point tile);
int crumbling_give_way(Grid *grid, Point tile);
// False if it must wait, because it would close round someone.
bool crumbling_regrow(Grid *grid, Point tile, bool is_occupied);
