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

// How large a tile is drawn.
typedef enum {
    ZOOM_AUTO, // The largest that still shows about as many tiles as letters do at 80x24.
    ZOOM_LETTERS,
    ZOOM_SMALL, // Sprites of 4x4 pixels.
    ZOOM_LARGE, // 6x6.
    ZOOM_COUNT,
} Zoom;

typedef struct {
    bool ascii;      // No character above 127.
    bool monochrome; // Every colour is 0, and nothing depends on a coloured background.
    bool less_flashing;
    Theme theme;
    Zoom zoom;
} Appearance;

// Where the zoom key goes from here.
static inline Zoom zoom_after(Zoom zoom) {
    return (Zoom)((zoom + 1) % ZOOM_COUNT);
}
