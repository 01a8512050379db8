// The monsters' rule for choosing the next tile.
#pragma once

#include "underheel/base/random.h"
#include "underheel/physics/body.h"

// The ways that a monster on `tile` may go: every neighbour that is floor but the one it came
// from, or back if there is no other. Returns how many, which is 0 when it is walled in.
int top_down_exits(const Grid *grid, Point tile, Direction heading, bool has_moved,
                   Direction exits[DIRECTION_COUNT]);

// Turns `heading` to one of those, each equally likely. False when it is walled in.
bool top_down_choose_exit(const Grid *grid, Point tile, bool has_moved, Random *random,
                          Direction *heading);
