// The sequence CSI ... m, which sets a terminal's colours and styles.
#pragma once

#include "term/colours.h"
#include "underheel/base/buffer.h"

#define PEN_AFTER_RESET ((FittedPen){COLOUR_TERMINALS_OWN, COLOUR_TERMINALS_OWN, 0})

static inline bool pens_match(FittedPen a, FittedPen b) {
    return a.fg == b.fg && a.bg == b.bg && a.styles == b.styles;
}

// Changes the pen as the terminal would. `codes` are what follows the CSI.
void pen_codes_read(Text codes, FittedPen *pen);
// Adds the shortest sequence that makes one pen into the other. None if they match.
void pen_codes_add(Buffer *output, FittedPen from, FittedPen to);
// The length of that, give or take a byte for a bright background.
int pen_codes_bytes(FittedPen from, FittedPen to);
