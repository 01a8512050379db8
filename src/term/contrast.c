#include "term/contrast.h"

#include <limits.h>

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

static bool contrast_is_legible(Rgb a, Rgb b) {
    return contrast_ratio(a, b) >= CONTRAST_LEGIBLE;
}

// It ends, since any background has 4.5 to 1 against black or white, and the last greys are close
// to those.
Colour contrast_make_legible(Colour fg, Rgb bg) {
    const int step = contrast_ratio(bg, RGB_WHITE) > contrast_ratio(bg, RGB_BLACK) ? 1 : -1;
    while (!contrast_is_legible(rgb_of_colour(fg), bg)) {
        fg = colour_next_shade(fg, step);
    }
    return fg;
}
