// A block of a level that is copied, with its things, to paste elsewhere.
#pragma once

#include "underheel/document/shapes.h"

// Start from {0}, and release it with clip_free.
typedef struct {
    Block block;                       // Where it was.
    uint32_t *characters[LAYER_COUNT]; // NULL for a layer that it does not hold.
    Buffer things;                     // Their lines, with the tiles that they had.
    bool has_fork;
    Point fork_tile;
} Clip;

void clip_free(Clip *clip);
bool clip_is_empty(const Clip *clip);

// From the map it takes all three layers, and from scenery only that. The block is within the map.
// A copy has no start, key or fork, since a level has only so many.
void clip_copy(Clip *clip, Text text, Layer layer, Block block);
// Takes it out of the text, with those three.
void clip_cut(Clip *clip, Buffer *text, Layer layer, Block block);
// With its top left at this tile. A lever and its gate stay linked, whichever of them it holds.
void clip_paste(const Clip *clip, Buffer *text, Point tile);
// Makes what was cut a copy, for pasting again.
void clip_drop_unique(Clip *clip);
