#include "underheel/term/colours.h"

enum {
    CUBE_START = 16,
    CUBE_SIDE = 6,
    GREYS_START = 232,
    GREYS_PER_LEVEL = 4,
    CHANNELS = 3,

    // On the cube's scale, from 0 to 5.
    DARKEST_PAPER_LEVEL = 2,
    DIM_GREY_LEVEL = 2,
    BRIGHT_LEVEL = 4,

    BASIC_BLACK = 0,
    BASIC_WHITE = 7,
};

// The nearest basic colour by distance is black for every dark shade, so go by hue instead.
typedef struct {
    int basic; // A bit each for red, green and blue. Greys are white.
    int level; // Of the strongest channel.
} Tint;

static Tint tint_of(Colour colour) {
    if (colour >= GREYS_START) {
        return (Tint){BASIC_WHITE, (colour - GREYS_START) / GREYS_PER_LEVEL};
    }
    const int cell = colour - CUBE_START;
    const int levels[CHANNELS] = {cell / (CUBE_SIDE * CUBE_SIDE), cell / CUBE_SIDE % CUBE_SIDE,
                                  cell % CUBE_SIDE};
    const int highest = int_max(levels[0], int_max(levels[1], levels[2]));
    const int lowest = int_min(levels[0], int_min(levels[1], levels[2]));
    Tint tint = {.level = highest};
    for (int channel = 0; channel < CHANNELS; channel++) {
        tint.basic |= 2 * levels[channel] >= highest + lowest ? 1 << channel : 0;
    }
    return tint;
}

static int fit_paper(Colour paper) {
    const bool shows = paper >= CUBE_START && tint_of(paper).level >= DARKEST_PAPER_LEVEL;
    return shows ? tint_of(paper).basic : COLOUR_TERMINALS_OWN;
}

static FittedPen fit_to_few(Pen pen, int colour_count) {
    FittedPen fitted = {COLOUR_TERMINALS_OWN, fit_paper(pen.paper), pen.styles};
    const Tint ink = pen.ink >= CUBE_START ? tint_of(pen.ink) : (Tint){BASIC_WHITE, BRIGHT_LEVEL};
    if (fitted.paper != COLOUR_TERMINALS_OWN) {
        const bool stands_out = ink.basic != fitted.paper && ink.level >= BRIGHT_LEVEL;
        fitted.ink = stands_out ? ink.basic : BASIC_BLACK;
    } else if (ink.basic == BASIC_WHITE) {
        // Black, white and bright black are each the background of some common theme.
        fitted.styles |= ink.level <= DIM_GREY_LEVEL ? STYLE_DIM : 0;
    } else {
        const bool is_bright = colour_count >= COLOURS_BRIGHT && ink.level >= BRIGHT_LEVEL;
        fitted.ink = ink.basic + (is_bright ? COLOURS_BASIC : 0);
    }
    return fitted;
}

static int own_if_unset(Colour colour) {
    return colour != 0 ? colour : COLOUR_TERMINALS_OWN;
}

FittedPen colours_fit(Pen pen, int colour_count) {
    if (colour_count == 0) {
        return (FittedPen){COLOUR_TERMINALS_OWN, COLOUR_TERMINALS_OWN, pen.styles};
    }
    if (colour_count < COLOURS_ALL) {
        return fit_to_few(pen, colour_count);
    }
    return (FittedPen){own_if_unset(pen.ink), own_if_unset(pen.paper), pen.styles};
}
