// A row of the screen, written from left to right until it is full.
#pragma once

#include "underheel/view/letters/symbols.h"
#include "underheel/view/palette.h"

typedef struct {
    Canvas *canvas;
    const Appearance *appearance;
    Point at;
    int end;     // The column after its last.
    bool is_cut; // Something has been left out for want of room.
} Line;

Line line_in(Canvas *canvas, const Appearance *appearance, Area area, int row);

static inline int line_room(const Line *line) {
    return line->end - line->at.x;
}

static inline void line_skip(Line *line, int columns) {
    line->at.x += columns;
}

// A word or a number that does not fit is left out, with all that follows.
void line_add(Line *line, const char *text, Pen pen);
void line_add_ink(Line *line, const char *text, Ink ink);
// With a capital first letter.
void line_add_name(Line *line, const char *name, Pen pen);
// The number is not negative.
void line_add_number(Line *line, int64_t number, Pen pen);
void line_add_glyphs(Line *line, Glyph glyph, int count);
void line_add_symbol(Line *line, Symbol symbol);
// A gauge that is `part` of `whole` full, and is empty only at nothing.
void line_add_bar(Line *line, int columns, int part, int whole, Hue hue);
// Blanks all from this column on if any of it was left out, so that no label lacks its value.
void line_erase_if_cut(Line *line, int first_column);
