// Borrowed runs of UTF-8, and the few things that every parser does with them.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *start;
    size_t length;
} Text;

// For printf's "%.*s".
#define TEXT_PRINTF(text) (int)(text).length, (text).start

enum { TEXT_BAD_CHARACTER = 0xFFFD };

Text text_of(const char *string);
Text text_skip(Text text, size_t bytes);
Text text_trim(Text text);
Text text_trim_end(Text text);
Text text_without_byte_order_mark(Text text);

// Whether the text is this keyword, in any letter case.
bool text_is(Text text, const char *keyword);
// The same, but a space, hyphen or underscore stands for any of the three: "Iron_heel".
bool text_is_name(Text text, const char *name);
// A whole decimal number with an optional sign. False if it is anything else, or too large.
bool text_to_integer(Text text, int64_t *value);

// Each takes from the front of `rest`.
// A line comes without its ending. False when no text is left.
bool text_take_line(Text *rest, Text *line);
// A word is empty when only blanks are left.
Text text_take_word(Text *rest);
// `rest` is not empty. A byte that is not UTF-8 gives TEXT_BAD_CHARACTER.
uint32_t text_take_character(Text *rest);

// False for a character that a terminal might obey.
bool text_is_printable(uint32_t character);
// Copies as many whole characters as fit, with '?' for any that is not printable.
void text_copy_printable(char *destination, size_t size, Text text);
