// A block of a level that is copied, with its things, to paste elsewhere.
#pragma once

#include "underheel/document/shapes.h"

// Start from {0}, and release it with clipboard_free.
typedef struct {
    TileBlock block;                   // Where it was.
    uint32_t *characters[LAYER_COUNT]; // NULL for a layer that it does not hold.
    Buffer things;                     // Their lines, with the tiles that they had.
    bool has_fork;
    Point fork_tile;
} Clipboard;

void clipboard_free(Clipboard *clipboard);
bool clipboard_is_empty(const Clipboard *clipboard);

// From the map it takes all three layers, and from scenery only that. The block is within the map.
// A copy has no start, key or fork, since a level has only so many.
void clipboard_copy(Clipboard *clipboard, Text text, Layer layer, TileBlock block);
// Takes it out of the text, with those three.
void clipboard_cut(Clipboard *clipboard, Buffer *text, Layer layer, TileBlock block);
// With its top left at this tile. A lever and its gate stay linked, whichever of them it holds.
void clipboard_paste(const Clipboard *clipboard, Buffer *text, Point tile);
// Makes what was cut a copy, for pasting again.
void clipboard_drop_unique(Clipboard *clipboard);
