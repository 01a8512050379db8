// Reads what ncurses writes as a terminal would, following its cursor and pen, and hands back only
// what draws or changes something.
#pragma once

#include "term/screen_cursor.h"

typedef enum {
    DRAWING_TEXT,
    DRAWING_ERASURE, // Of part of the cursor's row.
    DRAWING_SHIFT,   // A scroll, an insertion, a deletion, or an erasure of several rows.
    DRAWING_MARGINS, // Those for scrolling. Setting them moves the cursor.
    DRAWING_MODE,
} DrawingKind;

typedef struct {
    DrawingKind kind;
    Text bytes;
    CursorState cursor; // Before it.
    int first_column;   // Of an erasure.
    int end_column;
    bool is_inserted; // Text that pushes the rest of its row along.
} Drawing;

typedef struct {
    Point size;
    CursorState cursor;
    Point saved_at;
    int top_margin;
    int bottom_margin;
    bool wraps;
    bool is_inserting;
    Text last_byte; // Of the last text, which a sequence may repeat.
    int repeats;
} CursesReader;

// ncurses must be between refreshes, with its cursor at the top left.
CursesReader curses_reader_start(Point size, bool wraps);
// False once the bytes are used up.
bool curses_reader_take(CursesReader *reader, Text *bytes, Drawing *drawing);
