// Finds a Reach in side view.
#pragma once

#include "prover/reach_map.h"

void reach_spread_side(ReachMap *map);
