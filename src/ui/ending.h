// What the screens for a lost run and a won one share: the statistics, and the keys that leave it.
#pragma once

#include "ui/screen.h"
#include "underheel/view/art.h"
#include "underheel/view/palette.h"

typedef struct {
    const char *title;
    const char *headline;
    Ink ink; // Of the headline.
    const char *story;
    const char *enter_does; // NULL if it retries.
} Ending;

// A key that was steering the hero at the end counts only after a lull.
void ending_input(Session *session, Keystroke stroke, void (*on_enter)(Session *session));

int ending_rows(const Session *session, const Ending *ending, const Canvas *canvas);
// A panel from this row down, with the keys under it.
void ending_draw(const Session *session, const Ending *ending, Canvas *canvas, int top);
// In the middle of the canvas, and under the picture if there is room.
void ending_draw_under_art(const Session *session, const Ending *ending, Art art, Canvas *canvas);
