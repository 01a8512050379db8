// A proof takes each key where its carrier starts. These are the reasons why play might not.
#pragma once

#include "underheel/level/level.h"

// Nothing in the level can ever make it weak.
bool carrier_is_never_weak(const Level *level, const Spawn *carrier);
bool carrier_may_fall_out(const Level *level, const Spawn *carrier);
// The boomerang cannot stun it, and it stays where a heel cannot get at its weak side.
bool carrier_is_sheltered(const Level *level, const Spawn *carrier);
// Where it comes to rest if it starts in the air. Below the grid if it falls out.
Point carrier_landing_tile(const Grid *grid, const Spawn *carrier);
