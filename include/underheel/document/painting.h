// Putting tiles, monsters and things into a level's text.
#pragma once

#include "underheel/document/shapes.h"

// What is put on each tile.
typedef struct {
    uint32_t character;  // For the grid. A space erases.
    const char *words;   // Unless NULL, the start of a line of [things], in place of that.
    const char *details; // What follows the line's tile, or NULL.
} Paint;

// It replaces all that the layer has there, things and gates too, but for the start. Painting the
// start moves it.
void paint_shape(Buffer *text, Layer layer, const Shape *shape, Paint paint);
void paint_tile(Buffer *text, Layer layer, Point tile, Paint paint);
// A line with two tiles, such as "lever 3,4 opens 7,8". One that opens gates joins any of its kind
// that is there.
void paint_link(Buffer *text, const char *words, Point tile, const char *verb, Point target_tile);
