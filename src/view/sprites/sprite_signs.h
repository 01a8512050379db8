// The pixels around a monster: its weak sides, its badge, its arrows and its lance.
#pragma once

#include "view/actors.h"
#include "view/sprites/sprite_map.h"

void sprite_signs_draw(const Viewport *viewport, Actor actor);
void sprite_signs_draw_lance(const Viewport *viewport, Point at, Direction direction);
