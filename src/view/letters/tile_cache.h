// The tiles, their loot and the scenery behind them, kept from frame to frame until they change.
#pragma once

#include "view/viewport.h"

typedef struct {
    Point *all;
    int count;
} CachedTiles;

// Start from {0}.
typedef struct {
    Canvas picture;
    uint64_t inputs_hash; // The whole picture is drawn again when this changes.
    CachedTiles changing; // These alone are when the phase or the eye does.
    int phase;
    Point eye_tile;
    CachedTiles fronted; // Those with anything in the front layer.
} TileCache;

void tile_cache_free(TileCache *cache);
// Replaces the whole of the viewport's canvas.
void tile_cache_draw(TileCache *cache, const Viewport *viewport);
