// When to make a move that needs a moving platform. The move graph has no time, so it takes a
// platform to be everywhere on its track, and this waits until it is really there.
#pragma once

#include "underheel/bot/route.h"

// For the hero's own foothold, whose move on the route is timed: that move if it would now bring
// the goal nearer, or a leap from a platform that would, or else a wait.
Move boarding_choose(const World *world, const Route *route, Point tile);
