// UTF-8 text on a canvas. Control characters show as '?'.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/view/appearance.h"
#include "underheel/view/canvas.h"

// What text_draw_panel takes from an area.
enum {
    PANEL_FRAME_COLUMNS = 4,
    PANEL_FRAME_ROWS = 2,
};

int text_columns_of(const char *text);
// For a table: padded, or cut and marked with "..", to that many columns. The last is blank.
Phrase text_fitted(const char *text, int columns);

// Each returns the column after its last character.
int text_draw(Canvas *canvas, Point at, const char *text, Pen pen);
int text_draw_clipped(Canvas *canvas, Point at, int columns, const char *text, Pen pen);
// Only as many whole words as fit.
int text_draw_words(Canvas *canvas, Point at, int columns, const char *text, Pen pen);
// On the area's top row.
int text_draw_centred(Canvas *canvas, Area area, const char *text, Pen pen);

// Breaks lines at spaces and newlines. Returns the rows that the whole text takes, fitting or not.
int text_draw_wrapped(Canvas *canvas, Area area, const char *text, Pen pen);
int text_wrapped_rows(const char *text, int columns);

// Blanks the area and frames it. `title` may be NULL. Returns the inside, less a column each side.
Area text_draw_panel(Canvas *canvas, Area area, const char *title, const Appearance *appearance);
