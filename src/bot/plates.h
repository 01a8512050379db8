// Top-down view: getting a monster onto a cage's plate.
#pragma once

#include "underheel/bot/candidates.h"

// The first that is still to be pressed, or NULL.
const Thing *plates_find(const World *world);
// Opens the doors between the plate and the nearest monster that could walk to it, and then waits
// out of its way. Returns that monster, or NULL if there is none.
const Monster *plates_propose(Candidates *candidates, const World *world, const Crowd *crowd,
                              const Thing *plate, int penalty_ticks);
