// Colours by name. A theme decides what each looks like.
#pragma once

typedef enum {
    HUE_WHITE,
    HUE_GREY,
    HUE_BROWN,
    HUE_RED,
    HUE_ORANGE,
    HUE_YELLOW,
    HUE_LIME,
    HUE_GREEN,
    HUE_CYAN,
    HUE_BLUE,
    HUE_VIOLET,
    HUE_PINK,
    HUE_COUNT,
} Hue;
