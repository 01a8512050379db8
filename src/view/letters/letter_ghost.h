// A ghost in letters.
#pragma once

#include "view/viewport.h"

void letter_ghost_draw(const Viewport *viewport, const Body *ghost);
