// Cells to draw, in an order that takes few bytes. ncurses goes row by row, and so asks for each
// colour again and again. Rows with words keep their order, for screen readers.
#pragma once

#include "term/screen_cursor.h"
#include "underheel/view/sequences.h"

#define DELETE_CELL CSI "P"
#define INSERT_CELL CSI "@"

enum { PATCH_MAX_CELLS = 256 };

typedef struct {
    Point at;
    uint32_t character; // One column wide.
    FittedPen pen;
    Text erasure; // A sequence to send there in place of a character, or empty.
    // Unless it is 0, the cell this far to the right is deleted first, and this one is inserted.
    int shifted_columns;
} PatchCell;

// It is only a character, after which the cursor is on the next cell.
static inline bool patch_cell_is_plain(const PatchCell *cell) {
    return cell->erasure.length == 0 && cell->shifted_columns == 0;
}

// Of its pen, only the background shows.
static inline bool patch_cell_is_blank(const PatchCell *cell) {
    return (cell->character == ' ' || cell->erasure.length > 0) &&
           (cell->pen.styles & STYLE_REVERSE) == 0;
}

typedef struct {
    int columns; // Of the screen.
    Point rest;  // Where the cursor is to be when the frame ends.
    Point last_covered;
    int count;
    PatchCell cells[PATCH_MAX_CELLS]; // Row by row, from left to right.
} Patch;

// False if it is full, or if the cell does not come after all that it has.
bool patch_can_take(const Patch *patch, Point at);
// Adds what draws the cells, and empties the patch.
void patch_write(Patch *patch, ScreenCursor *cursor, Buffer *output);
