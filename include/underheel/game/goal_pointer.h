// Where the status line points while a level's goal is pending.
#pragma once

#include "underheel/game/viewpoint.h"

// The nearest coin, monster or rising corpse that the goal needs. False if there is none.
bool goal_pointer_tile(Viewpoint viewpoint, Point *tile);
