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

// Start from {0}.
typedef struct {
    bool has_paused; // The keys that were steering when the run ended have let up.
} EndingKeys;

// A key that moves the hero counts only after a pause, so that it cannot skip the screen.
void ending_input(Ui *ui, EndingKeys *keys, Keystroke stroke, void (*on_enter)(Ui *ui));

int ending_rows(const Screen *screen, const Ending *ending, const Canvas *canvas);
// A panel from this row down, with the keys under it.
void ending_draw(const Screen *screen, const Ending *ending, Canvas *canvas, int top);
// In the middle of the canvas, and under the picture if there is room.
void ending_draw_under_art(const Screen *screen, const Ending *ending, Art art, Canvas *canvas);
