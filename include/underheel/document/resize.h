// Growing and shrinking the map. All that lies beyond the change moves with its tiles.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/geometry.h"
#include "underheel/base/problem.h"

// Adds columns after the tile's and rows under it, which carry on its walls, platforms, ladders and
// water. A negative count removes as many, from the tile's own on. A refusal changes nothing.
bool resize_at(Buffer *text, Point tile, Point counts, Problem *problem);
// Just inside the right and the bottom edge, so that walls there stay at the edge.
bool resize_to(Buffer *text, Point size, Problem *problem);
