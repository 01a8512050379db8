// The hand-made levels of one run, in order. A level that is played alone is a pack of one.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/level/level.h"

enum {
    PACK_MAX_LEVELS = 200,
    PACK_MAX_CELLS = 4 * GRID_MAX_CELLS,
};

// No monster is an x, so no row of a grid reads like this.
#define PACK_SEPARATOR "[next level]"

// Once it is shared it must not change, and then any thread may read it.
typedef struct Pack Pack;

// Each of these three is matched by one pack_release. All that take a pointer take NULL too.
Pack *pack_create(void);
Pack *pack_of_level(const Level *level);
const Pack *pack_share(const Pack *pack);
void pack_release(const Pack *pack);

// Copies the level. False if that would pass a limit.
bool pack_add(Pack *pack, const Level *level, Problem *problem);
void pack_set_name(Pack *pack, Text name);
// Of every level in it.
void pack_set_author(Pack *pack, Text author);

int pack_count(const Pack *pack);
// Levels are numbered from 1. One is only for playing and for level_write: its memory ends with the
// cells in use, so it has no solution and level_copy cannot take it.
const Level *pack_level(const Pack *pack, int number);
// The one that was set, or else the first level's. It is printable, and may be empty.
const char *pack_name(const Pack *pack);
// The sums of its levels' times, or none unless every level has medals.
Medals pack_medals(const Pack *pack);
// As level_fingerprint, and equal to it in a pack of one. The order of the levels counts.
uint64_t pack_fingerprint(const Pack *pack);

// The levels' texts, with a line `[next level]` between each and the next.
void pack_write(const Pack *pack, Buffer *text);
// NULL on failure. The problem names no file.
Pack *pack_parse(Text text, Problem *problem);
// Takes one level's part of such a text, and counts its lines. False if it is the last.
bool pack_take_level_text(Text *rest, Text *text, int64_t *line_count);
