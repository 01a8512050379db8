// The level file format, both ways. docs/levels.md describes it.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/problem.h"
#include "underheel/level/level.h"

enum { LEVEL_MAX_FILE_BYTES = 4 << 20 };

// What one character of a map stands for. All zeros is bare floor.
typedef struct {
    TileKind tile;
    LootKind loot;
    bool is_start;
    bool has_monster;
    MonsterKind monster;
    bool carries_key;
} MapGlyph;

// False if level files have no such glyph.
bool glyph_read(uint32_t character, MapGlyph *glyph);

// Options for reading a text that is not quite a level file: a room's template, or another game's
// grid.
typedef struct {
    const View *view;      // Overrules the header, unless NULL.
    bool start_optional;   // With no `@`, the start is left outside the grid.
    bool refuses_comments; // A row that reads like a comment is an error, not monsters.
    // Any line or tile that is malformed is left out. The level is then fit only to be drawn.
    bool skips_faults;
    const char *glyph_fix; // What to suggest for an unknown glyph, or NULL.
    // Stands in for glyph_read in the map, unless NULL. It sees the tiles in reading order.
    bool (*read_glyph)(void *context, uint32_t character, MapGlyph *glyph);
    void *context;
} Dialect;

// The problem names no file. After one, the level is fit only to be overwritten.
bool level_parse(Level *level, Text text, Problem *problem);
bool level_parse_dialect(Level *level, Text text, const Dialect *dialect, Problem *problem);

// Adds text that level_parse reads back as the same level, provided that no scenery is an ASCII
// letter, a space or a full stop. It leaves out the solution, which play never needs.
void level_write(const Level *level, Buffer *text);
// The same with any solution: all that belongs in the level's own file.
void level_write_file(const Level *level, Buffer *text);
// Stands for the level's content in tables of times. It is never 0. Any edit changes it, but for
// one to the name, the author, the hint, the medals, the solution or only the way that the file is
// written.
uint64_t level_fingerprint(const Level *level);
// Puts the monsters in the order of reading. level_write keeps any order, but monsters that are
// out of this one have to be listed, rather than drawn.
void level_sort_spawns(Level *level);

// Takes "X,Y" from the front of `rest`. There may be blanks before it and after its comma.
bool level_take_tile(Text *rest, Point *tile);
bool view_named(Text name, View *view);
// Whether a monster covers this tile as it starts. A big one covers several.
bool spawn_covers(const Spawn *spawn, View view, Point tile);
