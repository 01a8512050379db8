// The words after `screen`, which say what terminal to draw for: [heroes.N] [COLUMNSxROWS] [MODE].
#pragma once

#include "script/cursor.h"
#include "underheel/ui/session.h"

typedef struct {
    int hero_index;
    int columns;
    int rows;
    Capabilities capabilities;
    bool prints_colours;
} ScreenFormat;

// Takes those of the words that are there. False for a bad size or hero.
bool screen_format_take(Cursor *cursor, int hero_count, ScreenFormat *format);
