// Using doors to make a boss or a carrier show a weak side.
#pragma once

#include "underheel/bot/candidates.h"

// For a boss that only a shut door can stun.
// In side view: shut a door, and wait behind it for the charge.
// In top-down view: shadow the boss and shut each door behind, until it walks into a dead end.
void lure_propose(Candidates *candidates, const World *world, const Monster *boss);
// Proposes opening the door that a walled-in monster faces. False if there is none.
bool lure_propose_release(Candidates *candidates, const Grid *grid, const Monster *monster);
