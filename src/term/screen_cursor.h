// A terminal's cursor and pen, and the one copy of them that it can save. The copy is kept where
// frames end, which is on the hero: two bytes then bring back both that place and the hero's pen.
#pragma once

#include "term/cursor_moves.h"
#include "term/pen_codes.h"

typedef struct {
    Point at; // Or PLACE_UNKNOWN.
    FittedPen pen;
} CursorState;

typedef struct {
    CursorState now;
    CursorState saved;
} ScreenCursor;

// Where something is to be drawn, and how.
typedef struct {
    Point at;
    FittedPen pen;
    bool needs_only_bg; // It is blank, and not reversed.
} CursorGoal;

// Adds the sequence that resets the terminal's pen.
ScreenCursor screen_cursor_start(Buffer *output);
// Adds the fewest bytes that reach the goal.
void screen_cursor_go(ScreenCursor *cursor, const CursorGoal *goal, Buffer *output);
// How many those are, or any number from `limit` up if they are not fewer than that.
int screen_cursor_go_bytes(const ScreenCursor *cursor, const CursorGoal *goal, int limit);
// Adds nothing if the copy is already right.
void screen_cursor_save(ScreenCursor *cursor, Buffer *output);
// Ends a frame at this place, in any pen.
void screen_cursor_rest(ScreenCursor *cursor, Point at, Buffer *output);
