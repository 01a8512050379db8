// What the numbers in a map's layers mean.
#pragma once

#include "import/legend.h"
#include "import/tiled/document.h"

typedef struct {
    const json_t *tileset; // As its own file has it, if it has one.
    uint32_t id;           // Within the tileset, from 0.
    json_t *tile;          // NULL if the tileset says nothing of it.
} TilesetTile;

typedef struct {
    uint32_t number;
    TileClass class;
} KnownTile;

// Set `documents`, `list`, `path` and `legend`, and leave the rest zero.
typedef struct {
    Documents *documents;
    const json_t *list;   // The `tilesets` of a map or a template.
    const char *path;     // Of the file that has the list, or NULL.
    const Legend *legend; // Or NULL.
    KnownTile *known;     // By rising number.
    int known_count;
    json_t *legend_users; // The tileset that each plain number of the legend has been used for.
} Tilesets;

void tilesets_free(Tilesets *tilesets);
// The number is not 0, and has no flags. A tileset's file is read when it is first needed.
bool tilesets_find(Tilesets *tilesets, uint32_t number, TilesetTile *found, Problem *problem);
// The tile's own class, or else the legend's for its id.
bool tilesets_class(Tilesets *tilesets, uint32_t number, TileClass *class, Problem *problem);
