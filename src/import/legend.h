// A Video Game Level Corpus legend: what each character of another game's grid stands for.
#pragma once

#include "underheel/level/level_text.h"

enum {
    LEGEND_MAX_FILE_BYTES = 1 << 18,
    LEGEND_MAX_CHARACTERS = 256,
    LEGEND_TAG_SIZE = 32,
};

typedef struct {
    uint32_t character;
    MapGlyph glyph;
    char unknown_tag[LEGEND_TAG_SIZE]; // Its first tag, if none of them is known. Else empty.
} LegendEntry;

typedef struct {
    int count;
    LegendEntry entries[LEGEND_MAX_CHARACTERS];
} Legend;

// The problem names no file.
bool legend_parse(Legend *legend, Text text, Problem *problem);
// NULL if the legend lacks the character.
const LegendEntry *legend_find(const Legend *legend, uint32_t character);
