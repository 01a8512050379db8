// Bringing down the guard of a boss that only a shut door can stun.
#pragma once

#include "underheel/bot/candidates.h"

// In side view: shut a door, and wait behind it for the charge.
// In top-down view: shadow the boss and shut each door behind, until it walks into a dead end.
void lure_propose(Candidates *candidates, const World *world, const Monster *boss);
