// The grapple: finding a hold, and the pull.
#pragma once

#include "underheel/game/world.h"

// False if there is nothing to hold on to.
bool grapple_throw(const World *world, Hero *hero);
// One tick of the pull, in place of the hero's own move.
void grapple_pull(const Grid *grid, Hero *hero);
