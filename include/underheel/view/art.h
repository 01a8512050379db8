// The big pictures of the menus.
#pragma once

#include "underheel/view/appearance.h"
#include "underheel/view/canvas.h"

typedef enum {
    ART_TITLE,   // The game's name and motto: 72 columns by 7 rows.
    ART_STRIP,   // A strip of dungeon, which is drawn from the same corner: 72 by 10.
    ART_GRAVE,   // 24 by 9.
    ART_VICTORY, // 60 by 9.
    ART_COUNT,
} Art;

// In columns and rows.
Point art_size(Art art);
// Centred across the area, from its top row, and clipped to it.
void art_draw(Canvas *canvas, Area area, Art art, const Appearance *appearance);
