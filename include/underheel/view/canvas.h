// A screenful of characters, with no terminal behind it.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/geometry.h"

enum {
    SCREEN_COLUMNS = 80,
    SCREEN_ROWS = 24,
};

// An index into xterm's 256 colours, from 16 up. 0 is the terminal's own colour.
typedef uint8_t Colour;

typedef enum {
    STYLE_BOLD = 1 << 0,
    STYLE_REVERSE = 1 << 1,
    STYLE_DIM = 1 << 2,
} Style;

typedef struct {
    Colour ink;
    Colour paper;
    uint16_t styles;
} Pen;

typedef struct {
    uint32_t character; // 0 is the right half of a wide character.
    Pen pen;
} Glyph;

typedef struct {
    int columns;
    int rows;
    Glyph *glyphs; // Row by row.
} Canvas;

// Start from {0}. The canvas is blank afterwards.
void canvas_resize(Canvas *canvas, int columns, int rows);
void canvas_free(Canvas *canvas);
void canvas_clear(Canvas *canvas);
// Adds the characters: a line a row, without trailing spaces.
void canvas_write_text(const Canvas *canvas, Buffer *text);
