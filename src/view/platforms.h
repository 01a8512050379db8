// Moving platforms on the map: each one's track, its deck, and the loot that it may carry.
#pragma once

#include "view/viewport.h"

void platforms_draw(const Viewport *viewport);

// Whether loot in this tile may be between tiles, and so is not drawn with them.
static inline bool platforms_may_carry(const Grid *grid, Point tile) {
    return grid_platform_below(grid, tile) != NULL;
}
