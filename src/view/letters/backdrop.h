// The tiles, their loot and the scenery behind them, kept from frame to frame until they change.
#pragma once

#include "view/viewport.h"

typedef struct {
    Point *all;
    int count;
} BackdropTiles;

// Start from {0}.
typedef struct {
    Canvas picture;
    uint64_t inputs_hash;   // The whole picture is drawn again when this changes.
    BackdropTiles changing; // These alone are when the phase or the eye does.
    int phase;
    Point eye_tile;
    BackdropTiles fronted; // Those with anything in the front layer.
} Backdrop;

void backdrop_free(Backdrop *backdrop);
// Replaces the whole of the viewport's canvas.
void backdrop_draw(Backdrop *backdrop, const Viewport *viewport);
