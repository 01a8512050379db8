// How a tile's worth of picture is written down, once for Unicode and once for ASCII.
#pragma once

#include "underheel/view/letters/symbols.h"

// Two characters a frame. ASCII has no background, and nor has a screen without colour.
typedef struct {
    const uint32_t *unicode;
    const char *ascii;
    Tone fg;
    Tone bg;
    PenStyle style;
} SymbolDef;

static inline Tone tone_of_hue(Hue hue) {
    return (Tone)(TONE_FIRST_HUE + (int)hue);
}

Colour tone_colour(const Appearance *appearance, ZoneKind zone, Tone tone);
// `frame` is not negative, and wraps round.
Symbol symbol_def_symbol(const SymbolDef *symbol_def, const Appearance *appearance, ZoneKind zone,
                         int frame);

static inline Symbol symbol_with_pen(Symbol symbol, Pen pen) {
    symbol.halves[0].pen = pen;
    symbol.halves[1].pen = pen;
    return symbol;
}
