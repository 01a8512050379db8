// The pixels around a monster: its weak sides, its badge, its heading and its lance.
#pragma once

#include "view/sprites/sprite_map.h"

enum { WEAK_SIDE_COLOUR = 46 };

void sprite_signs_draw(const Viewport *viewport, const Monster *monster);
void sprite_signs_draw_lance(const Viewport *viewport, Point at, Direction direction);
