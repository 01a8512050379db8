// The tiles, their loot and the scenery behind them, kept from frame to frame until they change.
#pragma once

#include "view/viewport.h"

// Start from {0}.
typedef struct {
    Canvas picture;
    uint64_t inputs_hash; // The picture is drawn again when this changes.
    bool is_animated;     // Otherwise it looks the same in every phase.
    bool has_front;       // Whether the front layer has anything in the map.
} Backdrop;

void backdrop_free(Backdrop *backdrop);
// Replaces the whole of the viewport's canvas.
void backdrop_draw(Backdrop *backdrop, const Viewport *viewport);
