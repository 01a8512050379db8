// Finds a Reach in top-down view.
#pragma once

#include "prover/reach_map.h"

void reach_spread_top_down(ReachMap *map);
