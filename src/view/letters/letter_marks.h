// Marks and the look cursor, in characters.
#pragma once

#include "view/hazard_marks.h"
#include "view/renderer.h"

void letter_marks_draw(const Viewport *viewport, Mark mark);
// For any state but TILE_AT_REST.
Symbol letter_marks_tile(const Viewport *viewport, TileState state);
void letter_marks_draw_pointer(const Viewport *viewport, Point tile, Hue hue);
void letter_marks_draw_cursor(const Viewport *viewport, Point tile);
