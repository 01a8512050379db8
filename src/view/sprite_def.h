// How a tile's worth of picture is written down, once for Unicode and once for ASCII.
#pragma once

#include "underheel/view/sprites.h"

// Two characters a frame. ASCII has no background, and nor has a screen without colour.
typedef struct {
    const uint32_t *unicode;
    const char *ascii;
    Tone fg;
    Tone bg;
    PenStyle style;
} SpriteDef;

static inline Tone tone_of_hue(Hue hue) {
    return (Tone)(TONE_FIRST_HUE + (int)hue);
}

Colour tone_colour(const Appearance *appearance, ZoneKind zone, Tone tone);
// `frame` is not negative, and wraps round.
Sprite sprite_def_sprite(const SpriteDef *sprite_def, const Appearance *appearance, ZoneKind zone,
                         int frame);

static inline Sprite sprite_with_pen(Sprite sprite, Pen pen) {
    sprite.halves[0].pen = pen;
    sprite.halves[1].pen = pen;
    return sprite;
}
