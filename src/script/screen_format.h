// The words after `screen`, which say what terminal to draw for: [COLUMNSxROWS] [MODE].
#pragma once

#include "script/cursor.h"
#include "underheel/ui/session.h"

typedef struct {
    int columns;
    int rows;
    Capabilities capabilities;
    bool prints_colours;
} ScreenFormat;

// Takes those of the words that are there. False for a bad size.
bool screen_format_take(Cursor *cursor, ScreenFormat *format);
