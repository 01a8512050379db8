// A Video Game Level Corpus legend: what each character of another game's grid stands for, or each
// number of a tile.
#pragma once

#include "import/tile_class.h"

enum {
    LEGEND_MAX_FILE_BYTES = 1 << 18,
    LEGEND_MAX_ENTRIES = 1024,
    LEGEND_KEY_SIZE = 64,
    LEGEND_TAG_SIZE = 32,
};

typedef struct {
    char key[LEGEND_KEY_SIZE]; // A character, a number, or "TILESET:NUMBER".
    uint32_t character;        // 0 if the key is longer than one.
    MapGlyph glyph;
    bool is_decoration;
    char unknown_tag[LEGEND_TAG_SIZE]; // Its first tag, if none of them is known. Else empty.
} LegendEntry;

typedef struct {
    int count;
    LegendEntry entries[LEGEND_MAX_ENTRIES]; // In the order of their keys.
} Legend;

// The problem names no file.
bool legend_parse(Legend *legend, Text text, Problem *problem);
// NULL if the legend lacks the character.
const LegendEntry *legend_find(const Legend *legend, uint32_t character);
// The same by a key. The legend may be NULL.
const LegendEntry *legend_find_key(const Legend *legend, Text key);
// Refuses an entry whose tags mean nothing.
bool legend_entry_class(const LegendEntry *entry, TileClass *class, Problem *problem);
