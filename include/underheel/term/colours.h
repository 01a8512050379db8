// The game's 256 colours, on a terminal that has fewer.
#pragma once

#include "underheel/view/canvas.h"

enum {
    COLOURS_BASIC = 8,
    COLOURS_BRIGHT = 16,
    COLOURS_ALL = 256,
    COLOUR_TERMINALS_OWN = -1,
};

// A pen in the terminal's own colour numbers.
typedef struct {
    int ink;
    int paper;
    unsigned styles;
} FittedPen;

// `colour_count` is 0 or one of the three above. Hue is kept, and ink never vanishes into paper.
FittedPen colours_fit(Pen pen, int colour_count);
