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
// All that is left, without a pair of quotes around it.
Text cursor_rest(Cursor *cursor);
// `what` names it for a message: "the number of ticks".
bool cursor_number(Cursor *cursor, const char *what, int64_t lowest, int64_t highest,
                   int64_t *value);
// "X Y" or "X,Y".
bool cursor_tile(Cursor *cursor, Point *tile);
// Refuses anything that is left.
bool cursor_end(Cursor *cursor);
