// What the screens for a lost run and a won one share: the statistics, the way to the report, and
// the keys that leave it.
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
    bool has_paused;   // The keys that were steering when the run ended have let up.
    bool shows_report; // In place of the screen's own picture. A single level has none.
    bool has_turned;   // The player has chosen between those two.
} EndingKeys;

// A key that moves the hero counts only after a pause, so that it cannot skip the screen.
void ending_input(Screen *screen, EndingKeys *keys, Keystroke stroke, void (*on_enter)(Ui *ui));
// Turns to the report or from it, unless there is none or the player has chosen.
void ending_suggest_report(const Screen *screen, EndingKeys *keys, bool shows_report);
void ending_draw_report(Screen *screen, const Ending *ending, Art art, Canvas *canvas);

int ending_rows(const Screen *screen, const Ending *ending, const Canvas *canvas);
// A panel from this row down, with the keys under it.
void ending_draw(const Screen *screen, const Ending *ending, Canvas *canvas, int top);
// In the middle of the canvas, and under the picture if there is room.
void ending_draw_under_art(const Screen *screen, const Ending *ending, Art art, Canvas *canvas);
