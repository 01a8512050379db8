// The shortest sequences that move a terminal's cursor, of those that a VT100 knows.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/geometry.h"

#define PLACE_UNKNOWN ((Point){-1, -1})

// `from` may be PLACE_UNKNOWN. The terminal must be in raw mode, where a line feed keeps the
// column.
void cursor_move_add(Buffer *output, Point from, Point to);
// The length of that.
int cursor_move_bytes(Point from, Point to);
