// A screenful of characters, with no terminal behind it.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/geometry.h"
#include "underheel/view/appearance.h"
#include "underheel/view/cluster.h"

enum {
    SCREEN_COLUMNS = 80,
    SCREEN_ROWS = 24,
};

// An index into xterm's 256 colours, from 16 up. 0 is the terminal's own colour.
typedef uint8_t Colour;

enum {
    COLOUR_BLACK = 16,
    COLOUR_WHITE = 231,
};

typedef enum {
    STYLE_BOLD = 1 << 0,
    STYLE_REVERSE = 1 << 1,
    STYLE_DIM = 1 << 2,
} PenStyle;

typedef struct {
    Colour fg;
    Colour bg;
    uint16_t styles;
} Pen;

typedef struct {
    uint32_t character; // Or one of its canvas's clusters. 0 is the right half of a wide one.
    Pen pen;
} Glyph;

// In columns and rows.
typedef struct {
    int left;
    int top;
    int columns;
    int rows;
} Area;

typedef struct {
    int columns;
    int rows;
    Glyph *glyphs;          // Row by row.
    ClusterTable *clusters; // Kept until the canvas is freed, so that frames can be compared.
    Point cursor;           // What the player attends to. Screen readers and magnifiers follow it.
    bool is_light;          // Its colours are meant for a light background.
    bool is_ascii;
    Area picture; // The part that is pixels in half blocks. It has no rows if there is none.
    Point picture_scroll; // The columns and rows that are cut off the picture's left and top.
} Canvas;

// Start from {0}. The canvas is blank afterwards.
void canvas_resize(Canvas *canvas, int columns, int rows);
void canvas_free(Canvas *canvas);
void canvas_clear(Canvas *canvas);

// A place outside the canvas is ignored.
void canvas_place_cursor(Canvas *canvas, Point at);

// All drawing is clipped to the canvas. A wide character that is half overdrawn becomes blank.
// These two take characters that are one column wide.
void canvas_put(Canvas *canvas, Point at, Glyph glyph);
void canvas_fill(Canvas *canvas, Area area, Glyph glyph);

// Call it last, with the appearance that it was drawn in. For ASCII, it replaces all other
// characters.
void canvas_finish(Canvas *canvas, const Appearance *appearance);
// Adds the characters: a line a row, without trailing spaces.
void canvas_write_text(const Canvas *canvas, Buffer *text);
// Adds whole rows, with escape sequences for their pens.
void canvas_write_coloured_text(const Canvas *canvas, Buffer *text);
// Adds the sequence that sets a terminal's pen, whatever it was.
void pen_write_escape(Pen pen, Buffer *text);

static inline Area canvas_area(const Canvas *canvas) {
    return (Area){.columns = canvas->columns, .rows = canvas->rows};
}

static inline Glyph *canvas_at(const Canvas *canvas, Point at) {
    return &canvas->glyphs[at.y * canvas->columns + at.x];
}

static inline bool area_contains(Area area, Point at) {
    return at.x >= area.left && at.x < area.left + area.columns && at.y >= area.top &&
           at.y < area.top + area.rows;
}

// An area of this size in the middle of another, and no larger than it.
static inline Area area_centred(Area outer, int columns, int rows) {
    columns = int_min(columns, outer.columns);
    rows = int_min(rows, outer.rows);
    return (Area){outer.left + (outer.columns - columns) / 2, outer.top + (outer.rows - rows) / 2,
                  columns, rows};
}
