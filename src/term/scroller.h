// Having the terminal move what it shows, and keeping ncurses' records in step. For the painter,
// whose screen must be the current one.
#pragma once

#include "term/curses_output.h"
#include "term/shortener.h"

typedef struct {
    Canvas *shown;
    CursesOutput *output;
    Shortener *shortener;
    bool has_own_background; // The terminal's is kept, and not painted over.
} Scroller;

// Moves the row on the terminal, and in curscr, which is ncurses' record of the terminal.
void scroller_slide_row(const Scroller *scroller, int y, int columns);
// Moves the picture as far as the camera has, in `shown` too.
void scroller_move_picture(const Scroller *scroller, const Canvas *canvas);
