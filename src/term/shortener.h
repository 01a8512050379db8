// Reads what ncurses writes, and draws the same in fewer bytes. ncurses resets the pen at each
// change and after each frame, and knows nothing of what a change of colour costs.
#pragma once

#include "term/curses_reader.h"
#include "term/patch.h"

typedef struct {
    FittedPen base; // In place of the terminal's own colours.
    // The terminal can delete and insert cells, and those inserted take the pen's background.
    bool shifts_cells;
    CursesReader reader;
    ScreenCursor sent;
    Buffer *output; // Of the frame that is being written.
    Patch patch;
} Shortener;

// The calls that follow add to `output`, until the frame is ended.
void shortener_begin_frame(Shortener *shortener, const Canvas *frame, Buffer *output);
// For a frame that is drawn whole.
void shortener_reset(Shortener *shortener, CursesReader reader, FittedPen base);
// The output of one refresh. ncurses writes over short gaps between changes: to have those left
// out, give what the terminal shows and what it is to show. Otherwise both are NULL.
void shortener_pass(Shortener *shortener, Text bytes, const Canvas *before, const Canvas *after);
// Has the terminal move a row to the right, or to the left if `columns` is negative.
void shortener_slide_row(Shortener *shortener, int y, int columns);
void shortener_end_frame(Shortener *shortener);
