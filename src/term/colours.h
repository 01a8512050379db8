// The game's colours, fitted to a terminal's background and to the colours that it has.
#pragma once

#include "term/contrast.h"
#include "underheel/base/buffer.h"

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

// The shades of the first sixteen colour numbers, which each terminal chooses for itself.
typedef struct {
    Rgb shades[COLOURS_BRIGHT];
} BasicPalette;

// What is known of a terminal.
typedef struct {
    int count;      // 0, or one of the three above.
    Rgb background; // RGB_UNKNOWN until the terminal has told it.
    BasicPalette palette;
    unsigned told_shades; // A bit for each of the palette's that it has told.
} TerminalColours;

typedef struct {
    int count;
    bool is_light;
    FittedPen base; // For a cell with no colours of its own.
    Rgb background; // Of such a cell.
    bool knows_palette;
    BasicPalette palette;
} ColourScheme;

// Asks a terminal with that many colours for those that it chooses itself.
void colours_add_queries(int count, Buffer *bytes);
void colours_note_shade(TerminalColours *terminal, int number, Rgb shade);

// Whether the light theme would be drawn on the terminal's own background.
bool colours_suit_light_theme(TerminalColours terminal);
// Keeps the terminal's background if it is known to suit the theme, and else paints black or white.
ColourScheme colours_choose(TerminalColours terminal, bool is_light);
// Whether they fit every glyph alike.
bool colours_match(const ColourScheme *a, const ColourScheme *b);
// Hue is kept. What is legible in the theme is legible on the terminal; scenery stays faint.
FittedPen colours_fit(const ColourScheme *scheme, Glyph glyph);
