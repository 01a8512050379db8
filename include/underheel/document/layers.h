// The three grids of a level's text, as the characters that are written there.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/problem.h"
#include "underheel/level/level_format.h"

// Release it with layers_free.
typedef struct {
    Point size;                        // At least one tile.
    uint32_t *characters[LAYER_COUNT]; // Row by row. Short rows are padded with spaces.
    int *text_rows;                    // For each row, the one that it was read from, or -1.
    int text_width;
} Layers;

Point layers_measure(Text text);
bool layers_check_size(Point size, Problem *problem);

// The text is one that a document can hold.
Layers layers_read(Text text);
// Into the text that they were read from. A row that is unchanged keeps its bytes.
void layers_write(Layers *layers, Buffer *text);
void layers_free(Layers *layers);

// A space or a full stop, whichever the layer mostly uses for an empty tile.
uint32_t layers_blank(const Layers *layers, Layer layer);
// False if the map has none.
bool layers_find_start(const Layers *layers, Point *tile);
// The tile that a place in the text stands for. False if that is in no grid.
bool layers_locate(Text text, int64_t line, int column, Point *tile);

static inline bool layers_contain(const Layers *layers, Point tile) {
    return tile.x >= 0 && tile.y >= 0 && tile.x < layers->size.x && tile.y < layers->size.y;
}

static inline uint32_t *layers_at(const Layers *layers, Layer layer, Point tile) {
    return &layers->characters[layer][tile.y * layers->size.x + tile.x];
}
