// Moving monsters' letters to the nearest free cells, so that none hides another.
#pragma once

#include "view/actors.h"

void letter_spread(const Viewport *viewport, VisibleMonsters *visible);
