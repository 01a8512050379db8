#include "underheel/view/rgb.h"

enum {
    CUBE_SIDE = 6,
    CUBE_FIRST_VALUE = 55,
    CUBE_VALUE_STEP = 40,
    GREY_FIRST_VALUE = 8,
    GREY_VALUE_STEP = 10,
};

static const int cube_strides[RGB_CHANNELS] = {CUBE_SIDE * CUBE_SIDE, CUBE_SIDE, 1};

static int cube_level(Colour colour, int channel) {
    return (colour - COLOUR_BLACK) / cube_strides[channel] % CUBE_SIDE;
}

Rgb rgb_of_colour(Colour colour) {
    if (colour >= COLOUR_FIRST_GREY) {
        return (GREY_FIRST_VALUE + (colour - COLOUR_FIRST_GREY) * GREY_VALUE_STEP) * RGB_GREY_UNIT;
    }
    Rgb rgb = 0;
    for (int channel = 0; channel < RGB_CHANNELS; channel++) {
        const int level = cube_level(colour, channel);
        rgb = rgb << CHAR_BIT | (level > 0 ? CUBE_FIRST_VALUE + level * CUBE_VALUE_STEP : 0);
    }
    return rgb;
}

Rgb rgb_of_channels(int red, int green, int blue) {
    return int_clamp(red, 0, UINT8_MAX) << 2 * CHAR_BIT |
           int_clamp(green, 0, UINT8_MAX) << CHAR_BIT | int_clamp(blue, 0, UINT8_MAX);
}

static int squared_distance(Rgb rgb, Colour colour) {
    const Rgb other = rgb_of_colour(colour);
    int sum = 0;
    for (int channel = 0; channel < RGB_CHANNELS; channel++) {
        const int gap = rgb_channel(rgb, channel) - rgb_channel(other, channel);
        sum += gap * gap;
    }
    return sum;
}

static int nearest_cube_level(int value) {
    if (2 * value < CUBE_FIRST_VALUE + CUBE_VALUE_STEP) {
        return 0;
    }
    return int_max((value - CUBE_FIRST_VALUE + CUBE_VALUE_STEP / 2) / CUBE_VALUE_STEP, 1);
}

Colour rgb_nearest_colour(Rgb rgb) {
    int in_cube = COLOUR_BLACK;
    int sum = 0;
    for (int channel = 0; channel < RGB_CHANNELS; channel++) {
        in_cube += nearest_cube_level(rgb_channel(rgb, channel)) * cube_strides[channel];
        sum += rgb_channel(rgb, channel);
    }
    const int steps =
        (sum / RGB_CHANNELS - GREY_FIRST_VALUE + GREY_VALUE_STEP / 2) / GREY_VALUE_STEP;
    const Colour grey = (Colour)int_min(COLOUR_FIRST_GREY + steps, UINT8_MAX);
    return squared_distance(rgb, grey) < squared_distance(rgb, (Colour)in_cube) ? grey
                                                                                : (Colour)in_cube;
}

Colour colour_next_shade(Colour colour, int step) {
    if (colour >= COLOUR_FIRST_GREY) {
        return (Colour)int_clamp(colour + step, COLOUR_FIRST_GREY, UINT8_MAX);
    }
    int next = COLOUR_BLACK;
    for (int channel = 0; channel < RGB_CHANNELS; channel++) {
        next +=
            int_clamp(cube_level(colour, channel) + step, 0, CUBE_SIDE - 1) * cube_strides[channel];
    }
    return (Colour)next;
}
