// Borrowed runs of UTF-8, and the few things that every parser does with them.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "underheel/base/array.h"

typedef struct {
    const char *start;
    size_t length;
} Text;

// For printf's "%.*s".
#define TEXT_PRINTF(text) (int)(text).length, (text).start

// The same for a user's text in a message: the first few whole characters, to leave room for a fix.
#define EXCERPT_PRINTF(text) text_cut_length(text, EXCERPT_BYTES), (text).start

enum {
    ASCII_COUNT = 128,
    LAST_ASCII = ASCII_COUNT - 1,
    DECIMAL = 10,
    HEXADECIMAL = 16,
    EXCERPT_BYTES = 48,
    LONGEST_CHARACTER_BYTES = 4,
    TEXT_BAD_CHARACTER = 0xFFFD,
};

static inline Text text_skip(Text text, size_t bytes) {
    return (Text){text.start + bytes, text.length - bytes};
}

Text text_of(const char *string);
// As a string of its own. Release it with free().
char *text_duplicate(Text text);
Text text_trim(Text text);
Text text_trim_end(Text text);
Text text_without_byte_order_mark(Text text);
Text text_unquoted(Text text);

// Byte for byte.
bool text_equals(Text a, Text b);
bool text_is_utf8(Text text);
bool text_has_any(Text text, const char *bytes);
// Where `wanted` first comes in the text, byte for byte, or NULL.
const char *text_find(Text text, Text wanted);
// Whether the keyword comes anywhere in it, in any letter case.
bool text_has_keyword(Text text, const char *keyword);
// From its start to the last such byte, which is included. Empty if there is none.
Text text_through_last(Text text, char byte);
// Of a place within the line, in characters from 1.
int text_column(Text line, const char *place);
// The bytes in those of its characters that start within the first `bytes`.
int text_cut_length(Text text, size_t bytes);

// Whether the text is this keyword, in any letter case.
bool text_is(Text text, const char *keyword);
// The same, but a space, hyphen or underscore stands for any of the three: "Iron_heel".
bool text_is_name(Text text, const char *name);
// The index of the row of an array whose `name` that is, or -1.
#define ROW_NAMED(rows, text) text_find_name(text, &(rows)[0].name, sizeof(rows)[0], COUNT_OF(rows))
int text_find_name(Text text, const char *const *first_name, size_t stride_bytes, int count);
// A whole decimal number with an optional sign. False if it is anything else, or too large.
bool text_to_integer(Text text, int64_t *value);
// The same, from `lowest` to `highest`. After a failure the value is as it was.
bool text_to_int(Text text, int lowest, int highest, int *value);

// Each takes from the front of `rest`.
// A line comes without its ending. False when no text is left.
bool text_take_line(Text *rest, Text *line);
// Up to the separator, which is dropped. False if there was none, so that this part is the last.
bool text_take_part(Text *rest, char separator, Text *part);
// False, and nothing is taken, unless it starts with exactly these bytes.
static inline bool text_take_prefix(Text *rest, const char *prefix) {
    const size_t length = strlen(prefix);
    const bool has_it = rest->length >= length && memcmp(rest->start, prefix, length) == 0;
    *rest = text_skip(*rest, has_it ? length : 0);
    return has_it;
}
// A word is empty when only blanks are left.
Text text_take_word(Text *rest);
// `rest` is not empty. A byte that is not UTF-8 gives TEXT_BAD_CHARACTER.
uint32_t text_take_character(Text *rest);

// Most of what play is drawn in, told without a look at Unicode's tables. Each of these is
// printable, one column wide and no mark.
static inline bool text_is_simple(uint32_t character) {
    return (character >= ' ' && character <= '~') || (character >= U'®' && character <= U'˿') ||
           (character >= U'←' && character <= U'⋿') || (character >= U'─' && character <= U'◼') ||
           (character >= U'♠' && character <= U'♧');
}

// False for a character that a terminal might obey.
bool text_is_printable(uint32_t character);
// The zero-width joiner or non-joiner, which Persian, Indic scripts and emoji are spelt with.
bool text_is_joiner(uint32_t character);
// A mark that stands beside its letter, and so takes a column.
bool text_is_spacing_mark(uint32_t character);
// 0 for a mark that joins the character before it, 1 or 2, as ncurses and most terminals count.
int text_character_columns(uint32_t character);
// Copies as many whole characters as fit, with '?' for any that is not printable.
void text_copy_printable(char *destination, size_t size, Text text);
