// Frames as asciicast v2.
#pragma once

#include "underheel/view/canvas.h"

// Start from {0}.
typedef struct {
    Canvas shown;
    Pen pen;
    Buffer escapes;
} CastWriter;

void cast_add_header(Buffer *cast, int columns, int rows);
// Adds a line that turns the last frame into this one, unless they are the same.
void cast_add_frame(CastWriter *writer, Buffer *cast, int64_t tick, const Canvas *frame);
// Leaves the terminal of whoever plays it as it was.
void cast_add_ending(Buffer *cast, int64_t tick);
void cast_add_marker(Buffer *cast, int64_t tick, const char *label);
void cast_writer_free(CastWriter *writer);
