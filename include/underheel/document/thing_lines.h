// The lines of [things], known only by their first words and the tiles that they name.
#pragma once

#include "underheel/document/layers.h"

typedef enum {
    ROLE_PLAIN,   // Any further tiles go with the first, as the ends of a path do.
    ROLE_GATES,   // Each further tile is a gate, which can be moved or removed alone.
    ROLE_MONSTER, // It places one.
    ROLE_TRAIT,   // It says more of the monster on its tile.
} LineRole;

typedef struct {
    Text text; // Without its ending.
    Text name; // The words before the first tile.
    Point tile;
    Text details;    // All that follows that.
    Text more_tiles; // The same, but empty for a sign, whose words are only words.
    LineRole role;
} ThingLine;

// False for a comment, or a line that names no tile.
bool thing_line_read(Text text, ThingLine *line);
// The next line that is neither.
bool thing_line_take(Text *rest, ThingLine *line);
// The next tile that is named. `spelling` may be NULL.
bool thing_line_take_tile(Text *rest, Point *tile, Text *spelling);
// Whether its name starts with these words.
bool thing_line_is(const ThingLine *line, const char *words);
// Finds a word of its name or of its details.
bool thing_line_find_word(const ThingLine *line, const char *word, Text *found);
bool thing_line_names(const ThingLine *line, Point tile);
// The one that it is painted and erased on. `layers` are those of `text`.
Layer thing_line_layer(const ThingLine *line, Text text, const Layers *layers);

// What becomes of the tiles that lines name.
typedef struct {
    // It may move the tile. False drops it: a gate alone, and any other with its line.
    bool (*keeps)(const void *context, const ThingLine *line, bool is_first, Point *tile);
    const void *context;
} TileRule;

// Adds the lines that are left, spelt as before. Those that name no tile are left if `keeps_rest`.
void thing_lines_rewrite(Text lines, TileRule rule, bool keeps_rest, Buffer *rewritten);
// The same, for the text's own section.
void things_rewrite(Buffer *text, TileRule rule);
// The first of the text's lines that starts with these words and this tile.
bool things_find(Text text, const char *words, Point tile, ThingLine *line);
// The first that places a monster there.
bool things_find_monster(Text text, Point tile, ThingLine *line);
// `line` is one of the text's own.
void things_remove(Buffer *text, const ThingLine *line);
