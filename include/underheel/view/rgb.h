// xterm's colours as red, green and blue.
#pragma once

#include <limits.h>

#include "underheel/view/canvas.h"

// 0xRRGGBB.
typedef int32_t Rgb;

enum {
    RGB_UNKNOWN = -1,
    RGB_BLACK = 0x000000,
    RGB_WHITE = 0xFFFFFF,
    RGB_CHANNELS = 3,
    RGB_GREY_UNIT = 0x010101,
    // The colours from 16 up are a cube of six levels a channel, and then a ramp of greys.
    COLOUR_FIRST_GREY = COLOUR_WHITE + 1,
};

// Of a colour from 16 up, which is the same on every terminal.
Rgb rgb_of_colour(Colour colour);
// Each is clamped to a byte.
Rgb rgb_of_channels(int red, int green, int blue);
Colour rgb_nearest_colour(Rgb rgb);
// One level lighter in each channel for a `step` of 1, and darker for -1.
Colour colour_next_shade(Colour colour, int step);

// Channel 0 is red.
static inline int rgb_channel(Rgb rgb, int channel) {
    return rgb >> (RGB_CHANNELS - 1 - channel) * CHAR_BIT & UINT8_MAX;
}

// Roughly as the eye weighs the channels, from 0 to 255.
static inline int rgb_brightness(Rgb rgb) {
    return (2 * rgb_channel(rgb, 0) + 5 * rgb_channel(rgb, 1) + rgb_channel(rgb, 2)) / 8;
}
