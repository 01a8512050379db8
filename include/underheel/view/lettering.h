// UTF-8 text on a canvas. Control characters show as '?'.
#pragma once

#include "underheel/view/canvas.h"
#include "underheel/view/look.h"

int lettering_columns(const char *text);

// Each returns the column after its last character.
int lettering_put(Canvas *canvas, Point at, const char *text, Pen pen);
int lettering_put_clipped(Canvas *canvas, Point at, int columns, const char *text, Pen pen);
// Only as many whole words as fit.
int lettering_put_words(Canvas *canvas, Point at, int columns, const char *text, Pen pen);
// On the area's top row.
int lettering_put_centred(Canvas *canvas, Area area, const char *text, Pen pen);

// Breaks lines at spaces and newlines. Returns the rows that the whole text takes, fitting or not.
int lettering_put_wrapped(Canvas *canvas, Area area, const char *text, Pen pen);
int lettering_wrapped_rows(const char *text, int columns);

// Blanks the area and frames it. `title` may be NULL. Returns the inside, less a column each side.
Area lettering_put_panel(Canvas *canvas, Area area, const char *title, const Look *look);

// For ASCII letters. Any other character stays as it is.
static inline uint32_t capital_of(uint32_t character) {
    return character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
}
