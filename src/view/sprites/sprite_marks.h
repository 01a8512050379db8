// Marks and the look cursor, in pixels.
#pragma once

#include "view/renderer.h"
#include "view/sprites/sprite_map.h"

void sprite_marks_draw(const Viewport *viewport, Mark mark);
void sprite_marks_draw_pointer(const Viewport *viewport, Point tile, Hue hue);
void sprite_marks_draw_cursor(const Viewport *viewport, Point tile);
