// The game's colours, fitted to a terminal's background and to the colours that it has.
#pragma once

#include "term/contrast.h"

enum {
    COLOURS_BASIC = 8,
    COLOURS_BRIGHT = 16,
    COLOURS_ALL = 256,
    COLOUR_TERMINALS_OWN = -1,
};

// A pen in the terminal's own colour numbers.
typedef struct {
    int fg;
    int bg;
    unsigned styles;
} FittedPen;

// What is known of a terminal. A colour is RGB_UNKNOWN until the terminal has told it.
typedef struct {
    int count; // 0, or one of the three above.
    Rgb background;
    Rgb red; // The darkest of the basic colours that anything important is drawn in.
} TerminalColours;

typedef struct {
    int count;
    bool is_light;
    FittedPen base; // For a cell with no colours of its own.
    Rgb background; // Of such a cell.
} ColourScheme;

// Whether the light theme would be drawn on the terminal's own background.
bool colours_suit_light_theme(TerminalColours terminal);
// Keeps the terminal's background if it is known to suit the theme, and else paints black or white.
ColourScheme colours_choose(TerminalColours terminal, bool is_light);
// Hue is kept. What is legible in the theme is legible on the terminal; scenery stays faint.
FittedPen colours_fit(const ColourScheme *scheme, Glyph glyph);
