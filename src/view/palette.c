#include "underheel/view/palette.h"

// The colour-blind theme is for a dark background, and never sets red against green.
// Columns: dark, light, colour-blind.
static const Colour hue_colours[HUE_COUNT][THEME_COUNT - THEME_DARK] = {
    [HUE_WHITE] = {231, 16, 231}, [HUE_GREY] = {249, 240, 250},   [HUE_BROWN] = {180, 94, 187},
    [HUE_RED] = {203, 160, 202},  [HUE_ORANGE] = {215, 166, 214}, [HUE_YELLOW] = {221, 136, 227},
    [HUE_LIME] = {155, 64, 159},  [HUE_GREEN] = {78, 28, 44},     [HUE_CYAN] = {87, 30, 117},
    [HUE_BLUE] = {75, 26, 33},    [HUE_VIOLET] = {141, 91, 147},  [HUE_PINK] = {212, 162, 218},
};

Pen palette_hue(const Appearance *appearance, Hue hue) {
    const int column = appearance->theme == THEME_AUTO ? 0 : (int)appearance->theme - THEME_DARK;
    return (Pen){.fg = appearance->monochrome ? 0 : hue_colours[hue][column]};
}

Pen palette_ink(const Appearance *appearance, Ink ink) {
    static const Shade faint = {245, 242};
    static const Shade frame = {241, 246};
    switch (ink) {
    case INK_FAINT:
        return (Pen){.fg = palette_shade(appearance, faint)};
    case INK_FRAME:
        return (Pen){.fg = palette_shade(appearance, frame)};
    case INK_HEADING:
        return pen_styled(palette_hue(appearance, HUE_ORANGE), STYLE_BOLD);
    case INK_KEY:
        return (Pen){.styles = STYLE_BOLD};
    case INK_SELECTED:
        return pen_styled(palette_hue(appearance, HUE_ORANGE), STYLE_REVERSE);
    case INK_GOOD:
        return palette_hue(appearance, HUE_GREEN);
    case INK_WARNING:
        return palette_hue(appearance, HUE_YELLOW);
    case INK_DANGER:
        return pen_styled(palette_hue(appearance, HUE_RED), STYLE_BOLD);
    default:
        return (Pen){0};
    }
}
