#include "underheel/view/motif.h"

#include "underheel/view/palette.h"

_Static_assert(TONE_STONE == TONE_WHITE + HUE_COUNT, "each hue has a tone");

static const Shade zone_shades[ZONE_KIND_COUNT][TONE_COUNT] = {
    [ZONE_CELLARS] = {[TONE_STONE] = {95, 180},
                      [TONE_FACE] = {238, 137},
                      [TONE_DEEP] = {236, 223},
                      [TONE_TRIM] = {137, 94},
                      [TONE_ABYSS] = {17, 153},
                      [TONE_POOL] = {24, 110},
                      [TONE_HALO] = {95, 222},
                      [TONE_TIMBER] = {137, 94},
                      [TONE_DUST] = {239, 250},
                      [TONE_SCENERY] = {238, 251},
                      [TONE_GLOW] = {208, 166}},
    [ZONE_CRYPT] = {[TONE_STONE] = {60, 146},
                    [TONE_FACE] = {238, 103},
                    [TONE_DEEP] = {235, 189},
                    [TONE_TRIM] = {103, 60},
                    [TONE_ABYSS] = {17, 153},
                    [TONE_POOL] = {24, 110},
                    [TONE_HALO] = {60, 153},
                    [TONE_TIMBER] = {103, 60},
                    [TONE_DUST] = {239, 250},
                    [TONE_SCENERY] = {238, 251},
                    [TONE_GLOW] = {110, 68}},
    [ZONE_GROTTO] = {[TONE_STONE] = {23, 108},
                     [TONE_FACE] = {236, 65},
                     [TONE_DEEP] = {235, 151},
                     [TONE_TRIM] = {71, 28},
                     [TONE_ABYSS] = {17, 153},
                     [TONE_POOL] = {31, 74},
                     [TONE_HALO] = {23, 152},
                     [TONE_TIMBER] = {107, 64},
                     [TONE_DUST] = {239, 250},
                     [TONE_SCENERY] = {23, 151},
                     [TONE_GLOW] = {37, 37}},
    [ZONE_FOUNDRY] = {[TONE_STONE] = {240, 248},
                      [TONE_FACE] = {52, 131},
                      [TONE_DEEP] = {235, 253},
                      [TONE_TRIM] = {166, 166},
                      [TONE_ABYSS] = {17, 153},
                      [TONE_POOL] = {130, 173},
                      [TONE_HALO] = {52, 217},
                      [TONE_TIMBER] = {173, 130},
                      [TONE_DUST] = {239, 250},
                      [TONE_SCENERY] = {237, 252},
                      [TONE_GLOW] = {166, 209}},
};

Colour tone_colour(const Look *look, ZoneKind zone, Tone tone) {
    if (tone >= TONE_WHITE && tone < TONE_STONE) {
        return palette_hue(look, (Hue)(tone - TONE_WHITE)).ink;
    }
    return palette_shade(look, zone_shades[zone][tone]);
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
