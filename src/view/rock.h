// The walls, and the rock inside them.
#pragma once

#include "underheel/game/world.h"

// Whether it and all eight of its neighbours are wall.
bool rock_is_buried(const Grid *grid, Point tile);
// Whether a wall that nobody has seen lies between two that they have, and so is plainly rock.
bool rock_is_enclosed(const World *world, Point tile);

// All that is outside the floor counts.
static inline bool rock_is_at(const Grid *grid, Point tile) {
    return !grid_contains(grid, tile) || grid->cells[grid_index(grid, tile)].tile == TILE_WALL;
}
