#include "term/colours.h"

#include <string.h>

#include "underheel/base/array.h"

// These end in BEL, since the pacer may put a probe before any ESC.
#define ASK_BACKGROUND "\033]11;?\a"
#define ASK_SHADE "\033]4;%d;?\a"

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

    // Of a colour's strongest channel.
    DARKEST_GREY_BG_VALUE = 88,
    BRIGHTEST_SHADOW_VALUE = 128,
    DARKEST_HUED_BG_VALUE = 135,
    DARKEST_VIVID_VALUE = 175,
    DARKEST_BRIGHT_VALUE = 215,
};

// Against the black or white that a theme was made for.
static const float MOST_TINT_RATIO = 1.4F;
static const float MOST_BACKGROUND_RATIO = 2.0F;
static const float MOST_SCENERY_RATIO = 3.0F;

// Where a terminal does not tell its palette, a pen has to be legible in each of these.
static const BasicPalette likely_palettes[] = {
    // xterm
    {{0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5, 0x7F7F7F,
      0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF}},
    // Solarized, dark and light alike
    {{0x073642, 0xDC322F, 0x859900, 0xB58900, 0x268BD2, 0xD33682, 0x2AA198, 0xEEE8D5, 0x002B36,
      0xCB4B16, 0x586E75, 0x657B83, 0x839496, 0x6C71C4, 0x93A1A1, 0xFDF6E3}},
};

// Eight colours need all sixteen too, since bold may bring out the bright ones.
void colours_add_queries(int count, Buffer *bytes) {
    for (int number = 0; count > 0 && count < COLOURS_ALL && number < COLOURS_BRIGHT; number++) {
        buffer_format(bytes, ASK_SHADE, number);
    }
    buffer_add_string(bytes, count > 0 ? ASK_BACKGROUND : "");
}

void colours_note_shade(TerminalColours *terminal, int number, Rgb shade) {
    if (number >= 0 && number < COLOURS_BRIGHT) {
        terminal->palette.shades[number] = shade;
        terminal->told_shades |= 1U << (unsigned)number;
    }
}

static Rgb theme_background(bool is_light) {
    return is_light ? RGB_WHITE : RGB_BLACK;
}

static bool background_suits(TerminalColours terminal, bool is_light) {
    return terminal.background != RGB_UNKNOWN &&
           contrast_ratio(terminal.background, theme_background(is_light)) <= MOST_BACKGROUND_RATIO;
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
    const bool knows_palette = terminal.told_shades == (1U << COLOURS_BRIGHT) - 1;
    return (ColourScheme){
        .count = terminal.count,
        .is_light = is_light,
        .base = keeps ? own : painted_base(terminal.count, is_light),
        .background = keeps ? terminal.background : theme_background(is_light),
        .knows_palette = knows_palette,
        .palette = knows_palette ? terminal.palette : likely_palettes[0],
    };
}

bool colours_match(const ColourScheme *a, const ColourScheme *b) {
    return a->is_light == b->is_light && a->knows_palette == b->knows_palette &&
           a->background == b->background && a->base.bg == b->base.bg &&
           memcmp(&a->palette, &b->palette, sizeof a->palette) == 0;
}

// A block's foreground and background are two parts of one shape, and need not stand out from each
// other.
static bool is_block(uint32_t character) {
    return character >= U'▀' && character <= U'▟';
}

static bool is_faint_in_theme(const ColourScheme *scheme, Colour fg) {
    return contrast_ratio(rgb_of_colour(fg), theme_background(scheme->is_light)) <
           MOST_SCENERY_RATIO;
}

static FittedPen fit_to_all(const ColourScheme *scheme, Glyph glyph) {
    const Pen pen = glyph.pen;
    FittedPen fitted = {scheme->base.fg, pen.bg != 0 ? pen.bg : scheme->base.bg, pen.styles};
    if (pen.fg == 0 && pen.bg == 0) {
        return fitted;
    }
    const Colour text_fg = scheme->is_light ? COLOUR_BLACK : PALE_GREY;
    const Colour fg = pen.fg != 0 ? pen.fg : text_fg;
    const bool is_scenery = pen.bg != 0 ? is_block(glyph.character) : is_faint_in_theme(scheme, fg);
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

static bool is_near_black(Colour colour) {
    const Tint tint = tint_of(colour);
    const int darkest = tint.basic == BASIC_WHITE ? DARKEST_GREY_BG_VALUE : DARKEST_HUED_BG_VALUE;
    return colour == 0 || tint.value < darkest;
}

// A shade that is close to the theme's background would be far louder as a basic colour.
static bool shows_as_bg(const ColourScheme *scheme, Colour bg) {
    if (scheme->is_light) {
        return bg != 0 && contrast_ratio(rgb_of_colour(bg), RGB_WHITE) > MOST_TINT_RATIO;
    }
    return !is_near_black(bg);
}

// Some terminals draw bold in the bright shade, and some do not.
static float contrast_in(const BasicPalette *palette, Rgb own_background, FittedPen pen) {
    const Rgb bg = pen.bg != COLOUR_TERMINALS_OWN ? palette->shades[pen.bg] : own_background;
    const bool may_brighten = (pen.styles & STYLE_BOLD) != 0 && pen.fg < COLOURS_BASIC;
    const float plain = contrast_ratio(palette->shades[pen.fg], bg);
    const float bold =
        may_brighten ? contrast_ratio(palette->shades[pen.fg + COLOURS_BASIC], bg) : plain;
    return plain < bold ? plain : bold;
}

// The least that the pen may have on this terminal.
static float contrast_of(const ColourScheme *scheme, FittedPen pen) {
    const BasicPalette *palettes = scheme->knows_palette ? &scheme->palette : likely_palettes;
    const int count = scheme->knows_palette ? 1 : COUNT_OF(likely_palettes);
    float least = contrast_in(&palettes[0], scheme->background, pen);
    for (int i = 1; i < count; i++) {
        const float contrast = contrast_in(&palettes[i], scheme->background, pen);
        least = contrast < least ? contrast : least;
    }
    return least;
}

// Black or white, whichever shows better. Bold would turn black into grey.
static FittedPen fit_on_basic(const ColourScheme *scheme, Basic bg) {
    const FittedPen black = {.fg = BASIC_BLACK, .bg = (int)bg};
    const FittedPen white = {.fg = scheme->count - 1, .bg = (int)bg, .styles = STYLE_BOLD};
    return contrast_of(scheme, white) > contrast_of(scheme, black) ? white : black;
}

// For a hue that is too dark, a near one that is lighter, and the other way round.
static const Basic neighbour_hues[COLOURS_BASIC] = {
    [BASIC_RED] = BASIC_YELLOW, [BASIC_YELLOW] = BASIC_RED, [BASIC_GREEN] = BASIC_BLUE,
    [BASIC_CYAN] = BASIC_BLUE,  [BASIC_BLUE] = BASIC_CYAN,  [BASIC_MAGENTA] = BASIC_CYAN,
};

// If no shade of its hue is legible on the background, the hue goes behind the character. That
// would turn a block's shape inside out, so a block takes another hue.
static FittedPen make_legible(const ColourScheme *scheme, uint32_t character, FittedPen pen) {
    const Basic hue = (Basic)(pen.fg % COLOURS_BASIC);
    const unsigned plain_styles = pen.styles & ~(unsigned)STYLE_BOLD;
    const int bright = (int)hue + (scheme->count >= COLOURS_BRIGHT ? COLOURS_BASIC : 0);
    const FittedPen choices[] = {
        pen,
        {(int)hue, pen.bg, plain_styles},
        {bright, pen.bg, plain_styles},
        is_block(character) ? (FittedPen){(int)neighbour_hues[hue], pen.bg, plain_styles}
                            : fit_on_basic(scheme, hue),
    };
    for (int i = 0; i < COUNT_OF(choices); i++) {
        if (contrast_of(scheme, choices[i]) >= CONTRAST_LEGIBLE) {
            return choices[i];
        }
    }
    return scheme->base;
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

static FittedPen fit_on_base(const ColourScheme *scheme, Glyph glyph) {
    const FittedPen base = scheme->base;
    const Tint fg = tint_of(glyph.pen.fg);
    const unsigned styles = glyph.pen.styles;
    if (fg.basic == BASIC_WHITE) {
        const bool is_dark = fg.value <= BRIGHTEST_SHADOW_VALUE;
        const bool is_shadow = glyph.pen.fg != 0 && is_dark != scheme->is_light;
        return (FittedPen){base.fg, base.bg, styles | (is_shadow ? STYLE_DIM : 0)};
    }
    if ((styles & STYLE_REVERSE) != 0) {
        return fit_on_basic(scheme, fg.basic);
    }
    const FittedPen plain = {(int)fg.basic, base.bg, styles};
    const bool is_vivid = fg.value >= DARKEST_VIVID_VALUE && !scheme->is_light;
    const FittedPen pen = is_vivid ? fit_vivid(scheme, fg, plain) : plain;
    const bool is_scenery = glyph.character == ' ' || is_faint_in_theme(scheme, glyph.pen.fg);
    return is_scenery ? pen : make_legible(scheme, glyph.character, pen);
}

static FittedPen fit_to_few(const ColourScheme *scheme, Glyph glyph) {
    const Pen pen = glyph.pen;
    const Tint fg = tint_of(pen.fg);
    if (!shows_as_bg(scheme, pen.bg)) {
        return fit_on_base(scheme, glyph);
    }
    const Basic bg = tint_of(pen.bg).basic;
    if (!is_block(glyph.character)) {
        return fit_on_basic(scheme, bg);
    }
    const bool is_black = fg.basic == BASIC_WHITE && is_near_black(pen.fg);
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
