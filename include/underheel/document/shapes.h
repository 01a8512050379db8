// Sets of a map's tiles, to paint or to erase.
#pragma once

#include "underheel/document/layers.h"

// Release it with shape_free.
typedef struct {
    Point map_size;
    bool *has; // Row by row.
} Shape;

// Each leaves out what is beyond the map.
Shape shape_of_block(Point map_size, TileBlock block);
Shape shape_of_outline(Point map_size, TileBlock block);
Shape shape_of_line(Point map_size, Point from_tile, Point to_tile);
// The tiles of the layer that are like this one and joined to it. On the map it stops at things.
Shape shape_of_fill(Text text, Layer layer, Point tile);
void shape_free(Shape *shape);

bool shape_has(const Shape *shape, Point tile);
