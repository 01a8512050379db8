// Finding that a picture has moved sideways, so that the terminal can move it instead of being
// sent it again. ncurses does this only for moves straight up and down.
#pragma once

#include "underheel/view/canvas.h"

// How far most of `before` has moved in `after`, of the same size. x is 0 if sliding saves little.
Point sideways_scroll_find(const Canvas *before, const Canvas *after);
// False if the row has a wide character: terminals differ over one that is cut in two.
bool sideways_scroll_can_cut(const Glyph *row, int columns);
// Whether row `y` of `before` is worth sliding by that much.
bool sideways_scroll_suits_row(const Canvas *before, const Canvas *after, Point slide, int y);
