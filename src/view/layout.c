#include "underheel/view/layout.h"

#include "underheel/view/letters/symbols.h"
#include "view/sprites/picture.h"

enum {
    STATUS_ROWS = 2,
    TEXT_ROWS = STATUS_ROWS + 3,
    LEAST_ROWS_FOR_TEXT = TEXT_ROWS + 3,
    LOG_ROWS = 5,
    SIDEBAR_COLUMNS = 42,
    NARROWEST_SIDEBAR_COLUMNS = 32,
    // On a large screen the parts keep together, rather than flee to its corners.
    ROOMY_MAP_ROWS = 25,
    // Letters show 40 by 19 at 80x24.
    FEWEST_TILES_ACROSS = 36,
    FEWEST_TILES_DOWN = 17,
};

static const Point tile_sizes[ZOOM_COUNT] = {
    [ZOOM_LETTERS] = {TILE_COLUMNS, 1},
    [ZOOM_SMALL] = {SMALL_TILE_PIXELS, SMALL_TILE_PIXELS / PIXELS_PER_ROW},
    [ZOOM_LARGE] = {LARGE_TILE_PIXELS, LARGE_TILE_PIXELS / PIXELS_PER_ROW},
};

Zoom layout_zoom(Area screen, const Appearance *appearance) {
    if (appearance->ascii || appearance->monochrome) {
        return ZOOM_LETTERS;
    }
    if (appearance->zoom != ZOOM_AUTO) {
        return appearance->zoom;
    }
    Zoom zoom = ZOOM_LARGE;
    while (zoom > ZOOM_LETTERS &&
           (screen.columns < FEWEST_TILES_ACROSS * tile_sizes[zoom].x ||
            screen.rows < FEWEST_TILES_DOWN * tile_sizes[zoom].y + TEXT_ROWS)) {
        zoom--;
    }
    return zoom;
}

static Area take_rows(Area *rest, int rows) {
    const int margin = rest->columns > 2 ? 1 : 0;
    const Area taken = {rest->left + margin, rest->top, rest->columns - 2 * margin, rows};
    rest->top += rows;
    rest->rows -= rows;
    return taken;
}

// As tall as a sprite, unless the map needs the rows.
static int monster_list_rows(Area screen, Point tile_size) {
    const int map_rows = screen.rows - (TEXT_ROWS - 1) - tile_size.y;
    return map_rows >= (FEWEST_TILES_DOWN - 1) * tile_size.y ? tile_size.y : 1;
}

Layout layout_plan(Area screen, const Grid *grid, const Appearance *appearance) {
    const Zoom zoom = layout_zoom(screen, appearance);
    const int floor_columns = grid->width * tile_sizes[zoom].x;
    const int floor_rows = grid->height * tile_sizes[zoom].y;
    Layout layout = {.map_bounds = screen, .zoom = zoom, .tile_size = tile_sizes[zoom]};
    if (screen.rows >= LEAST_ROWS_FOR_TEXT) {
        const int columns = int_max(floor_columns + 2, SCREEN_COLUMNS);
        const int spare_columns = int_min(screen.columns - columns, SIDEBAR_COLUMNS);
        const int sidebar_columns = spare_columns >= NARROWEST_SIDEBAR_COLUMNS ? spare_columns : 0;
        const int list_rows = monster_list_rows(screen, layout.tile_size);
        const int text_rows = TEXT_ROWS - 1 + list_rows;
        const int most_map_rows =
            (screen.rows - text_rows) / layout.tile_size.y * layout.tile_size.y;
        const int rows = int_min(int_max(floor_rows, ROOMY_MAP_ROWS), most_map_rows) + text_rows;
        const int log_rows = int_min(screen.rows - rows, LOG_ROWS);
        Area rest = area_centred(screen, columns + sidebar_columns, rows + log_rows);
        rest.columns -= sidebar_columns;
        if (sidebar_columns > 0) {
            layout.sidebar = (Area){rest.left + rest.columns, rest.top, sidebar_columns, rest.rows};
        }
        layout.status = take_rows(&rest, STATUS_ROWS);
        layout.map_bounds = rest;
        layout.map_bounds.rows = take_rows(&rest, rows - text_rows).rows;
        layout.monster_list = take_rows(&rest, list_rows);
        layout.messages = take_rows(&rest, 1 + log_rows);
        layout.footer = take_rows(&rest, 1);
    }
    layout.map = area_centred(layout.map_bounds, floor_columns, floor_rows);
    // The list of sprites is the foot of the picture, where that is wide enough for it.
    if (layout.monster_list.rows > 1 && layout.map.columns >= SCREEN_COLUMNS) {
        layout.monster_list.left = layout.map.left;
        layout.monster_list.columns = layout.map.columns;
    }
    return layout;
}

void layout_add_party_line(Layout *layout) {
    if (layout->status.rows == 0 || layout->map_bounds.rows <= layout->tile_size.y) {
        return;
    }
    layout->party = layout->status;
    layout->party.top += layout->status.rows;
    layout->party.rows = 1;
    layout->map_bounds.top++;
    if (layout->messages.rows > 1) {
        layout->monster_list.top++;
        layout->messages.top++;
        layout->messages.rows--;
    } else {
        layout->map_bounds.rows -= layout->tile_size.y;
    }
    layout->map = area_centred(layout->map_bounds, layout->map.columns, layout->map.rows);
}
