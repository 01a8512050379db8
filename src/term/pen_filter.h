// Shortens ncurses' changes of colour and style, which would be most of a frame's bytes: it resets
// everything at each change, for each blank, and after each frame.
#pragma once

#include "term/colours.h"
#include "underheel/base/buffer.h"

typedef struct {
    FittedPen base;  // In place of the terminal's own colours.
    FittedPen asked; // By ncurses.
    FittedPen sent;  // To the terminal.
} PenFilter;

static inline bool pens_match(FittedPen a, FittedPen b) {
    return a.fg == b.fg && a.bg == b.bg && a.styles == b.styles;
}

// Adds the sequence that resets the terminal's pen.
PenFilter pen_filter_start(FittedPen base, Buffer *output);
// Adds what it takes, if anything, for the next character to show in this pen.
void pen_filter_choose(PenFilter *filter, FittedPen pen, bool is_for_blank, Buffer *output);
// Adds whole sequences that draw the same picture, changing the pen only where it shows.
void pen_filter_pass(PenFilter *filter, Text bytes, Buffer *output);
