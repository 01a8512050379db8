// Pens by meaning, for the player's theme.
#pragma once

#include "underheel/content/zone_look.h"
#include "underheel/view/canvas.h"

// What a piece of text is for. The theme gives each a pen.
typedef enum {
    INK_TEXT,
    INK_FAINT,
    INK_FRAME,
    INK_HEADING,
    INK_KEY, // The name of a key to press.
    INK_SELECTED,
    INK_GOOD,
    INK_WARNING,
    INK_DANGER,
} Ink;

Pen palette_ink(const Appearance *appearance, Ink ink);
Pen palette_hue(const Appearance *appearance, Hue hue);

static inline Colour palette_shade(const Appearance *appearance, Shade shade) {
    if (appearance->monochrome) {
        return 0;
    }
    return appearance->theme == THEME_LIGHT ? shade.light : shade.dark;
}

static inline Pen pen_styled(Pen pen, PenStyle style) {
    pen.styles |= (uint16_t)style;
    return pen;
}
