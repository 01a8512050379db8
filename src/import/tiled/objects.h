// What an object of a map is, and where.
#pragma once

#include "import/tiled/tilesets.h"

typedef struct {
    double x;
    double y;
} Pixels;

typedef struct {
    TileClass class; // Decoration, if it is only a note or is hidden.
    Text details;    // For a line of [things].
    Pixels low;      // The corners of the box around it.
    Pixels high;
} MapObject;

// It borrows from the documents.
bool map_object_read(Tilesets *tilesets, json_t *node, MapObject *object, Problem *problem);
