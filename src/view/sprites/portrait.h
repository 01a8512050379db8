// A sprite on its own, outside the map.
#pragma once

#include "view/sprites/sprite_map.h"

enum {
    PORTRAIT_COLUMNS = LARGE_TILE_PIXELS,
    PORTRAIT_ROWS = LARGE_TILE_PIXELS / PIXELS_PER_ROW,
};

// The viewport is the sprite renderer's. A boss is cut down to its head. Nothing is drawn unless
// all of it is on the canvas.
void portrait_draw(const Viewport *viewport, SpriteId id, Canvas *canvas, Point at);
