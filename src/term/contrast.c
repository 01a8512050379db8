#include "term/contrast.h"

#include <limits.h>

// xterm's colours from 16 up are a cube of six levels a channel, and then a ramp of greys.
enum {
    CUBE_SIDE = 6,
    CUBE_FIRST_VALUE = 55,
    CUBE_VALUE_STEP = 40,
    GREYS_START = COLOUR_WHITE + 1,
    GREY_FIRST_VALUE = 8,
    GREY_VALUE_STEP = 10,
    RGB_GREY_UNIT = 0x010101,
};

static const int cube_strides[RGB_CHANNELS] = {CUBE_SIDE * CUBE_SIDE, CUBE_SIDE, 1};
static const float LEGIBLE_RATIO = 3.1F; // With room for the error in `linear`.

static int cube_level(Colour colour, int channel) {
    return (colour - COLOUR_BLACK) / cube_strides[channel] % CUBE_SIDE;
}

Rgb rgb_of_colour(Colour colour) {
    if (colour >= GREYS_START) {
        return (GREY_FIRST_VALUE + (colour - GREYS_START) * GREY_VALUE_STEP) * RGB_GREY_UNIT;
    }
    Rgb rgb = 0;
    for (int channel = 0; channel < RGB_CHANNELS; channel++) {
        const int level = cube_level(colour, channel);
        rgb = rgb << CHAR_BIT | (level > 0 ? CUBE_FIRST_VALUE + level * CUBE_VALUE_STEP : 0);
    }
    return rgb;
}

int rgb_channel(Rgb rgb, int channel) {
    return rgb >> (RGB_CHANNELS - 1 - channel) * CHAR_BIT & UINT8_MAX;
}

// A cubic that is within 0.002 of sRGB's curve.
static float linear(int value) {
    static const float terms[] = {0.3053F, 0.6822F, 0.0125F};
    const float x = (float)value / UINT8_MAX;
    return ((terms[0] * x + terms[1]) * x + terms[2]) * x;
}

static float luminance_with_flare(Rgb rgb) {
    static const float weights[RGB_CHANNELS] = {0.2126F, 0.7152F, 0.0722F};
    static const float flare = 0.05F;
    float sum = flare;
    for (int channel = 0; channel < RGB_CHANNELS; channel++) {
        sum += weights[channel] * linear(rgb_channel(rgb, channel));
    }
    return sum;
}

float contrast_ratio(Rgb a, Rgb b) {
    const float ratio = luminance_with_flare(a) / luminance_with_flare(b);
    return ratio >= 1 ? ratio : 1 / ratio;
}

bool contrast_is_legible(Rgb a, Rgb b) {
    return contrast_ratio(a, b) >= LEGIBLE_RATIO;
}

// `step` is 1 for lighter, and -1 for darker.
static Colour next_shade(Colour colour, int step) {
    if (colour >= GREYS_START) {
        return (Colour)int_clamp(colour + step, GREYS_START, UINT8_MAX);
    }
    int next = COLOUR_BLACK;
    for (int channel = 0; channel < RGB_CHANNELS; channel++) {
        next +=
            int_clamp(cube_level(colour, channel) + step, 0, CUBE_SIDE - 1) * cube_strides[channel];
    }
    return (Colour)next;
}

// It ends, since any background has 4.5 to 1 against black or white, and the last greys are close
// to those.
Colour contrast_make_legible(Colour fg, Rgb bg) {
    const int step = contrast_ratio(bg, RGB_WHITE) > contrast_ratio(bg, RGB_BLACK) ? 1 : -1;
    while (!contrast_is_legible(rgb_of_colour(fg), bg)) {
        fg = next_shade(fg, step);
    }
    return fg;
}
