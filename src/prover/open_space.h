// Where the hero could go if they could fly.
#pragma once

#include "underheel/level/flood.h"

// The tiles that no lasting wall parts from `start_tile`, and the gates that the hero can pass
// over.
Flood open_space_around(const Grid *grid, Point start_tile);
