// How well one colour shows on another, as WCAG measures it.
#pragma once

#include "underheel/view/canvas.h"

// 0xRRGGBB.
typedef int32_t Rgb;

enum {
    RGB_UNKNOWN = -1,
    RGB_BLACK = 0x000000,
    RGB_WHITE = 0xFFFFFF,
    RGB_CHANNELS = 3,
};

// Of a colour from 16 up, which is the same on every terminal.
Rgb rgb_of_colour(Colour colour);
// Channel 0 is red.
int rgb_channel(Rgb rgb, int channel);

// From 1, for equal brightness, to 21.
float contrast_ratio(Rgb a, Rgb b);
// At least 3 to 1.
bool contrast_is_legible(Rgb a, Rgb b);
// The foreground itself if it is legible on that background, or else its nearest lighter or darker
// shade that is.
Colour contrast_make_legible(Colour fg, Rgb bg);
