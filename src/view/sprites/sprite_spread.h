// Moving monsters' sprites aside as they pass through each other, so that none hides another.
#pragma once

#include "view/actors.h"

void sprite_spread(const Viewport *viewport, VisibleMonsters *visible);
