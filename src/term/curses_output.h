// Where ncurses writes: a scratch file, so that a frame can go out in one piece, and never
// blocks.
#pragma once

#include <stdio.h>

#include "underheel/base/buffer.h"

typedef struct {
    FILE *file;
    Buffer bytes;
} CursesOutput;

// Start from {0}. False with errno set if it fails, and then it must still be closed.
bool curses_output_open(CursesOutput *output);
void curses_output_close(CursesOutput *output);
// What was written since the last call. It lasts until the next.
Text curses_output_take(CursesOutput *output);
