// Notes on tiles, where the hero can know of them.
#pragma once

#include "view/renderer.h"

// Nothing shows on a tile that the hero does not know.
void marks_draw(const Viewport *viewport, Mark mark);
// The tiles that a missile would cross.
void marks_draw_lane(const Viewport *viewport, Point from_tile, Direction direction);
// It shows even on an unknown tile.
void marks_draw_alarm(const Viewport *viewport, Point tile);
