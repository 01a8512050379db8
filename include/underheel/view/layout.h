// Where the parts of the play screen go, for a terminal and a floor of any size.
#pragma once

#include "underheel/level/grid.h"
#include "underheel/view/canvas.h"

// All are on the screen. A part with no room has no rows.
typedef struct {
    Area status;
    Area party;      // Only after layout_add_party_line.
    Area map_bounds; // The most that the map may take.
    Area map;        // No larger than the floor.
    Area monster_list;
    Area messages; // The newest is on the first row.
    Area footer;   // The key hints.
    Area sidebar;
    Zoom zoom;       // Never ZOOM_AUTO.
    Point tile_size; // In columns and rows.
} Layout;

// Never ZOOM_AUTO.
Zoom layout_zoom(Area screen, const Appearance *appearance);
Layout layout_plan(Area screen, const Grid *grid, const Appearance *appearance);
// Finds a row under the status lines, from the log or else from the map. The footer stays put.
void layout_add_party_line(Layout *layout);
