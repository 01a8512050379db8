// Reading the words of one script line, and remembering where a mistake was.
#pragma once

#include "underheel/base/geometry.h"
#include "underheel/base/suggestion.h"

typedef struct {
    Text line;
    Text rest;
    const char *error_at; // Where the last thing taken began.
    Problem *problem;     // Set without a line by whatever returns false.
} Cursor;

Cursor cursor_start(Text line, Problem *problem);
bool cursor_has_more(const Cursor *cursor);

// Empty if there is none.
Text cursor_word(Cursor *cursor);
// Whether this keyword comes next.
bool cursor_sees(const Cursor *cursor, const char *keyword);
// The same, but it takes the keyword.
bool cursor_skip(Cursor *cursor, const char *keyword);
// All that is left, without a pair of quotes around it.
Text cursor_rest(Cursor *cursor);
// `what` names it for a message: "the number of ticks".
bool cursor_number(Cursor *cursor, const char *what, int64_t lowest, int64_t highest,
                   int64_t *value);
// "X Y" or "X,Y".
bool cursor_tile(Cursor *cursor, Point *tile);
// All that is left, as a file's name, unless the script may name none.
bool cursor_file_name(Cursor *cursor, bool may_name_files, Text *name);
// Refuses anything that is left.
bool cursor_end(Cursor *cursor);
