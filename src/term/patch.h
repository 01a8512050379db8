// A frame that changes only a few cells, in the order that takes the fewest bytes. ncurses goes
// row by row, and so asks for each colour again and again.
#pragma once

#include "term/pen_filter.h"

enum { PATCH_MAX_CELLS = 128 };

typedef struct {
    Point at;
    uint32_t character; // One column wide, and not in the screen's last column.
    FittedPen pen;
} PatchCell;

typedef struct {
    int count;
    PatchCell cells[PATCH_MAX_CELLS]; // Row by row, from left to right.
} Patch;

// Screen readers need those in the order that they are read.
bool patch_has_words(const Patch *patch);
// Adds what draws the cells, and takes the cursor from one place to the other.
void patch_write(const Patch *patch, Point from, Point to, PenFilter *filter, Buffer *output);
