// A ghost in sprites.
#pragma once

#include "view/viewport.h"

void sprite_ghost_draw(const Viewport *viewport, const Body *ghost);
