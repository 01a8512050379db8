// How things are drawn for this terminal and this player.
#pragma once

#include <stdbool.h>

typedef enum {
    THEME_AUTO, // Dark, unless the terminal is known to be light.
    THEME_DARK,
    THEME_LIGHT,
    THEME_COLOUR_BLIND,
    THEME_COUNT,
} Theme;

typedef struct {
    bool ascii;      // No character above 127.
    bool monochrome; // Every colour is 0, and nothing depends on a coloured background.
    bool less_flashing;
    Theme theme;
} Appearance;
