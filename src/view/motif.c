#include "underheel/view/motif.h"

#include "underheel/view/palette.h"

_Static_assert(TONE_STONE == TONE_WHITE + HUE_COUNT, "each hue has a tone");

Colour tone_colour(const Look *look, ZoneKind zone, Tone tone) {
    if (tone >= TONE_FIRST_HUE && tone < TONE_FIRST_HUE + HUE_COUNT) {
        return palette_hue(look, (Hue)(tone - TONE_FIRST_HUE)).ink;
    }
    return palette_shade(look, zone_types[zone].shades[tone]);
}

static uint32_t character_at(const Motif *motif, const Look *look, int index) {
    return look->ascii ? (uint32_t)motif->plain[index] : motif->fancy[index];
}

Sprite motif_sprite(const Motif *motif, const Look *look, ZoneKind zone, int frame) {
    int frames = 1;
    while (frames <= frame && character_at(motif, look, frames * TILE_COLUMNS) != 0) {
        frames++;
    }
    const Pen pen = {.ink = tone_colour(look, zone, motif->ink),
                     .paper = look->ascii ? 0 : tone_colour(look, zone, motif->paper),
                     .styles = (uint16_t)motif->style};
    Sprite sprite;
    for (int half = 0; half < TILE_COLUMNS; half++) {
        const uint32_t character = character_at(motif, look, frame % frames * TILE_COLUMNS + half);
        // A blank with no pen costs a terminal no change of colour.
        const bool is_blank = character == ' ' && pen.paper == 0;
        sprite.halves[half] = (Glyph){character, is_blank ? (Pen){0} : pen};
    }
    return sprite;
}
