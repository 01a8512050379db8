// The pieces of a level file's syntax that the parser shares with what edits such text.
#pragma once

#include "underheel/base/ascii.h"
#include "underheel/level/header_keys.h"
#include "underheel/level/level_text.h"

enum { THING_MAX_LINE_BYTES = 4096, START_GLYPH = '@' };

// The three layers come first, numbered as in Layer.
typedef enum {
    SECTION_MAP = LAYER_ACTION,
    SECTION_BACK = LAYER_BACK,
    SECTION_FRONT = LAYER_FRONT,
    SECTION_THINGS,
    SECTION_SOLUTION,
    SECTION_HEADER, // All before the first heading, in a file that has a [map].
    SECTION_COUNT,
} Section;

extern const char *const section_names[SECTION_HEADER];

// Whether the line is a name in brackets, be it a section's or not.
bool section_read_heading(Text line, Text *name);
// Whether a line starts like a header's, with a known key and its colon. The value is the rest,
// less any comment. A name, an author and a hint have none.
bool header_split_line(Text line, HeaderKey *key, Text *value);
// Takes the words from the front of a thing's name, if they are there.
bool thing_name_take_words(Text *name, const char *words);
// The `#` or `;` that starts what reads like a comment, as in "# goats" or "#goats". Or NULL.
const char *grid_comment_find(Text row);

static inline bool glyph_is_blank(uint32_t character) {
    return character == ' ' || character == '.';
}

static inline bool glyph_is_carrier(uint32_t character) {
    return ascii_is_capital(character);
}

static inline bool glyph_is_monster(uint32_t character) {
    return ascii_is_letter(character);
}

// The same monster's letter, with the key or without it.
static inline uint32_t glyph_with_key(uint32_t letter, bool carries_key) {
    return letter - (glyph_is_carrier(letter) ? 'A' : 'a') + (carries_key ? 'A' : 'a');
}
