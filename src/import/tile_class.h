// What a spreadsheet's cell, or a tile or object of Tiled's, stands for.
#pragma once

#include "underheel/level/level_text.h"

// All zeros is floor.
typedef struct {
    MapGlyph glyph;
    Text thing;         // The start of a line of [things], such as "prize bomb", or empty.
    bool is_decoration; // It leaves what lies under it as it is.
    bool is_checkpoint; // A start that gives way to an earlier one.
} TileClass;

#define TILE_CLASS_EXAMPLES "wall, floor, start, exit, coin or rat"

// By a glyph, or the name of a tile, loot, a monster or a thing. The class may borrow from `name`.
bool tile_class_named(Text name, TileClass *class);
// Whether it is ground or loot, which an object can spread over several tiles.
bool tile_class_spreads(const TileClass *class);
