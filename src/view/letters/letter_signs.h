// The characters around a monster: its badge, its heading, a second face and its lance.
#pragma once

#include "view/actors.h"

void letter_signs_draw(const Viewport *viewport, Actor actor);
void letter_signs_draw_lance(const Viewport *viewport, Point at, Direction direction);
