// Reading the words of one script line, and remembering where a mistake was.
#pragma once

#include "underheel/base/geometry.h"
#include "underheel/script/suggestion.h"

typedef struct {
    Text line;
    Text rest;
    const char *blamed; // Where the last thing taken began.
    Problem *problem;   // Set without a line by whatever returns false.
} Cursor;

Cursor cursor_start(Text line, Problem *problem);
// Of the blamed place, in characters from 1.
int cursor_column(const Cursor *cursor);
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

bool text_has_any(Text text, const char *bytes);
Text text_unquoted(Text text);
// Takes up to the separator, and drops that. False if there was none, so that this part is the
// last.
bool text_take_part(Text *rest, char separator, Text *part);
