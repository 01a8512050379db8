// Where the parts of the play screen go, for a terminal and a floor of any size.
#pragma once

#include "underheel/level/grid.h"
#include "underheel/view/canvas.h"

// All are on the screen. A part with no room has no rows.
typedef struct {
    Area status;
    Area room;  // What the field may take.
    Area field; // No larger than the floor.
    Area monster_list;
    Area messages; // The newest is on the first row.
    Area keys;
    Area sidebar;
} Layout;

Layout layout_plan(Area screen, const Grid *grid);
