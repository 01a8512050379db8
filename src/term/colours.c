#include "term/colours.h"

typedef enum {
    BASIC_BLACK,
    BASIC_RED,
    BASIC_GREEN,
    BASIC_YELLOW,
    BASIC_BLUE,
    BASIC_MAGENTA,
    BASIC_CYAN,
    BASIC_WHITE,
} Basic;

enum {
    PALE_GREY = 253,
    XTERM_RED = 0xCD0000,

    // Of a colour's strongest channel.
    DARKEST_PAPER_VALUE = 88,
    BRIGHTEST_SHADOW_VALUE = 128,
    DARKEST_CUBE_PAPER_VALUE = 135,
    DARKEST_VIVID_VALUE = 175,
    DARKEST_BRIGHT_VALUE = 215,
};

// Against the black or white that a theme was made for.
static const float MOST_BACKGROUND_RATIO = 2.0F;
static const float MOST_SCENERY_RATIO = 3.0F;

static Rgb theme_background(bool is_light) {
    return is_light ? RGB_WHITE : RGB_BLACK;
}

static bool background_suits(TerminalColours terminal, bool is_light) {
    if (terminal.background == RGB_UNKNOWN ||
        contrast_ratio(terminal.background, theme_background(is_light)) > MOST_BACKGROUND_RATIO) {
        return false;
    }
    const Rgb red = terminal.red != RGB_UNKNOWN ? terminal.red : XTERM_RED;
    return terminal.count == COLOURS_ALL || contrast_is_legible(red, terminal.background);
}

// Basic green, yellow and cyan are too pale for any light background.
bool colours_suit_light_theme(TerminalColours terminal) {
    return terminal.count == COLOURS_ALL && background_suits(terminal, true);
}

static FittedPen painted_base(int count, bool is_light) {
    if (count == COLOURS_ALL) {
        return is_light ? (FittedPen){.fg = COLOUR_BLACK, .bg = COLOUR_WHITE}
                        : (FittedPen){.fg = PALE_GREY, .bg = COLOUR_BLACK};
    }
    // The last colour is the lightest.
    return is_light ? (FittedPen){.fg = BASIC_BLACK, .bg = count - 1}
                    : (FittedPen){.fg = BASIC_WHITE, .bg = BASIC_BLACK};
}

ColourScheme colours_choose(TerminalColours terminal, bool is_light) {
    const FittedPen own = {.fg = COLOUR_TERMINALS_OWN, .bg = COLOUR_TERMINALS_OWN};
    const bool keeps = terminal.count == 0 || background_suits(terminal, is_light);
    return (ColourScheme){
        .count = terminal.count,
        .is_light = is_light,
        .base = keeps ? own : painted_base(terminal.count, is_light),
        .background = keeps ? terminal.background : theme_background(is_light),
    };
}

// A block's foreground and background are two parts of one shape, and need not stand out from each
// other.
static bool is_block(uint32_t character) {
    return character >= U'▀' && character <= U'▟';
}

static FittedPen fit_to_all(const ColourScheme *scheme, Glyph glyph) {
    const Pen pen = glyph.pen;
    FittedPen fitted = {scheme->base.fg, pen.bg != 0 ? pen.bg : scheme->base.bg, pen.styles};
    if (pen.fg == 0 && pen.bg == 0) {
        return fitted;
    }
    const Colour text_fg = scheme->is_light ? COLOUR_BLACK : PALE_GREY;
    const Colour fg = pen.fg != 0 ? pen.fg : text_fg;
    const bool is_scenery =
        pen.bg != 0 ? is_block(glyph.character)
                    : contrast_ratio(rgb_of_colour(fg), theme_background(scheme->is_light)) <
                          MOST_SCENERY_RATIO;
    const Rgb bg = pen.bg != 0 ? rgb_of_colour(pen.bg) : scheme->background;
    fitted.fg = is_scenery ? fg : contrast_make_legible(fg, bg);
    return fitted;
}

// The nearest basic colour by distance is black for every dark shade, so go by hue instead.
typedef struct {
    Basic basic; // Greys are white.
    int value;   // Of the strongest channel.
    bool leans_red;
} Tint;

static Tint tint_of(Colour colour) {
    const Rgb rgb = colour != 0 ? rgb_of_colour(colour) : RGB_WHITE;
    const int values[RGB_CHANNELS] = {rgb_channel(rgb, 0), rgb_channel(rgb, 1),
                                      rgb_channel(rgb, 2)};
    const int highest = int_max(values[0], int_max(values[1], values[2]));
    const int lowest = int_min(values[0], int_min(values[1], values[2]));
    unsigned bits = 0;
    for (int channel = 0; channel < RGB_CHANNELS; channel++) {
        bits |= 2 * values[channel] >= highest + lowest ? 1U << channel : 0;
    }
    return (Tint){.basic = (Basic)bits, .value = highest, .leans_red = values[0] > values[1]};
}

static bool shows_as_bg(Colour bg) {
    const Tint tint = tint_of(bg);
    const int darkest = tint.basic == BASIC_WHITE ? DARKEST_PAPER_VALUE : DARKEST_CUBE_PAPER_VALUE;
    return bg != 0 && tint.value >= darkest;
}

// Only black or white is legible on a basic colour. Bold would turn black into grey.
static FittedPen fit_on_basic(Basic bg, unsigned styles) {
    const bool is_dark = bg == BASIC_RED || bg == BASIC_BLUE || bg == BASIC_MAGENTA;
    return (FittedPen){is_dark ? BASIC_WHITE : BASIC_BLACK, (int)bg,
                       is_dark ? styles & STYLE_BOLD : 0};
}

// Basic blue is too dark on black, and so is red on the Linux console unless it is bold. Bright
// green, which bold brings out, is a dark grey in Solarized.
static FittedPen fit_vivid(const ColourScheme *scheme, Tint fg, FittedPen pen) {
    const bool has_bright = scheme->count >= COLOURS_BRIGHT;
    if (fg.basic == BASIC_GREEN) {
        pen.styles &= ~(unsigned)STYLE_BOLD;
    } else if (has_bright && (fg.value >= DARKEST_BRIGHT_VALUE || fg.basic == BASIC_BLUE)) {
        pen.fg += COLOURS_BASIC;
    } else if (fg.basic == BASIC_BLUE) {
        pen.fg = fg.leans_red ? BASIC_MAGENTA : BASIC_CYAN;
    } else if (fg.basic == BASIC_RED) {
        pen.styles |= STYLE_BOLD;
    }
    return pen;
}

static FittedPen fit_on_base(const ColourScheme *scheme, Tint fg, unsigned styles) {
    const FittedPen base = scheme->base;
    if (fg.basic == BASIC_WHITE) {
        const bool is_shadow = fg.value <= BRIGHTEST_SHADOW_VALUE;
        return (FittedPen){base.fg, base.bg, styles | (is_shadow ? STYLE_DIM : 0)};
    }
    if ((styles & STYLE_REVERSE) != 0) {
        return fit_on_basic(fg.basic, styles);
    }
    const FittedPen pen = {(int)fg.basic, base.bg, styles};
    return fg.value >= DARKEST_VIVID_VALUE && !scheme->is_light ? fit_vivid(scheme, fg, pen) : pen;
}

static FittedPen fit_to_few(const ColourScheme *scheme, Glyph glyph) {
    const Pen pen = glyph.pen;
    const Tint fg = tint_of(pen.fg);
    if (!shows_as_bg(pen.bg)) {
        return fit_on_base(scheme, fg, pen.styles);
    }
    const Basic bg = tint_of(pen.bg).basic;
    if (!is_block(glyph.character)) {
        return fit_on_basic(bg, pen.styles);
    }
    const bool is_black = fg.basic == BASIC_WHITE && !shows_as_bg(pen.fg);
    return (FittedPen){(int)(is_black ? BASIC_BLACK : fg.basic), (int)bg, pen.styles};
}

FittedPen colours_fit(const ColourScheme *scheme, Glyph glyph) {
    // The basic colours are not the game's, but a film may hold them.
    glyph.pen.fg = glyph.pen.fg >= COLOUR_BLACK ? glyph.pen.fg : 0;
    glyph.pen.bg = glyph.pen.bg >= COLOUR_BLACK ? glyph.pen.bg : 0;
    if (scheme->count == 0) {
        return (FittedPen){scheme->base.fg, scheme->base.bg, glyph.pen.styles};
    }
    return scheme->count == COLOURS_ALL ? fit_to_all(scheme, glyph) : fit_to_few(scheme, glyph);
}
