#include "view/letters/symbol_def.h"

#include "underheel/view/palette.h"

_Static_assert(TONE_STONE == TONE_WHITE + (int)HUE_COUNT, "each hue has a tone");

Colour tone_colour(const Appearance *appearance, ZoneKind zone, Tone tone) {
    if (tone >= TONE_FIRST_HUE && tone < TONE_FIRST_HUE + (int)HUE_COUNT) {
        return palette_hue(appearance, (Hue)(tone - TONE_FIRST_HUE)).fg;
    }
    return palette_shade(appearance, zone_types[zone].shades[tone]);
}

static uint32_t character_at(const SymbolDef *symbol_def, const Appearance *appearance, int index) {
    return appearance->ascii ? (uint32_t)symbol_def->ascii[index] : symbol_def->unicode[index];
}

Symbol symbol_def_symbol(const SymbolDef *symbol_def, const Appearance *appearance, ZoneKind zone,
                         int frame) {
    int frames = 1;
    while (frames <= frame && character_at(symbol_def, appearance, frames * TILE_COLUMNS) != 0) {
        frames++;
    }
    const Pen pen = {.fg = tone_colour(appearance, zone, symbol_def->fg),
                     .bg = appearance->ascii ? 0 : tone_colour(appearance, zone, symbol_def->bg),
                     .styles = (uint16_t)symbol_def->style};
    Symbol symbol;
    for (int half = 0; half < TILE_COLUMNS; half++) {
        const uint32_t character =
            character_at(symbol_def, appearance, frame % frames * TILE_COLUMNS + half);
        // A blank with no pen costs a terminal no change of colour.
        const bool is_blank = character == ' ' && pen.bg == 0;
        symbol.halves[half] = (Glyph){character, is_blank ? (Pen){0} : pen};
    }
    return symbol;
}
