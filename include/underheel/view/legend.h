// Who is in sight: a line under the field, and a column beside it where there is room.
#pragma once

#include "underheel/view/actors.h"

// While a boss lives, the line is its health bar.
void legend_draw_line(const Stage *stage, Area area, const Cast *cast);
// The monsters in sight and the hero's gear, with what there is to know about each.
void legend_draw_sidebar(const Stage *stage, Area area, const Cast *cast);
