// How a tile's worth of picture is written down, once for Unicode and once for ASCII.
#pragma once

#include "underheel/view/sprites.h"

// A hue, or a colour that each zone has its own of.
typedef enum {
    TONE_NONE,
    TONE_WHITE, // These follow the order of Hue.
    TONE_GREY,
    TONE_BROWN,
    TONE_RED,
    TONE_ORANGE,
    TONE_YELLOW,
    TONE_LIME,
    TONE_GREEN,
    TONE_CYAN,
    TONE_BLUE,
    TONE_VIOLET,
    TONE_PINK,
    TONE_STONE,
    TONE_FACE, // The shaded side of a wall.
    TONE_DEEP, // Rock far from the air, and mortar.
    TONE_TRIM, // The lit edge of the ground.
    TONE_POOL,
    TONE_ABYSS,
    TONE_HALO, // The back wall, near a light.
    TONE_TIMBER,
    TONE_DUST,    // The floor.
    TONE_SCENERY, // Dimmer than anything that matters.
    TONE_GLOW,
    TONE_COUNT,
} Tone;

// Two characters a frame. ASCII has no paper, and nor has a screen without colour.
typedef struct {
    const uint32_t *fancy;
    const char *plain;
    Tone ink;
    Tone paper;
    Style style;
} Motif;

static inline Tone tone_of_hue(Hue hue) {
    return (Tone)(TONE_WHITE + (int)hue);
}

Colour tone_colour(const Look *look, ZoneKind zone, Tone tone);
// Frames go round. The count is not negative.
Sprite motif_sprite(const Motif *motif, const Look *look, ZoneKind zone, int frame);

static inline Sprite sprite_with_pen(Sprite sprite, Pen pen) {
    sprite.halves[0].pen = pen;
    sprite.halves[1].pen = pen;
    return sprite;
}
