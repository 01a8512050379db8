// Who is in sight: a line under the map, and a column beside it where there is room.
#pragma once

#include "view/actors.h"

// While a boss lives, the line is its health bar.
void monster_list_draw_line(const Viewport *viewport, Area area, const VisibleMonsters *visible);
// The monsters in sight and the hero's gear, with what there is to know about each.
void monster_list_draw_sidebar(const Viewport *viewport, Area area, const VisibleMonsters *visible);
