// The characters around a monster: its badge, its heading and its lance.
#pragma once

#include "view/viewport.h"

void letter_signs_draw(const Viewport *viewport, const Monster *monster);
void letter_signs_draw_lance(const Viewport *viewport, Point at, Direction direction);
