// Frames as asciicast v2.
#pragma once

#include "underheel/view/canvas.h"

// Start from {0}.
typedef struct {
    Canvas shown;
    Pen pen;
    Buffer escapes;
} AsciicastWriter;

void asciicast_add_header(Buffer *cast, int columns, int rows);
// Adds a line that turns the last frame into this one, unless they are the same. Every frame is
// drawn on the same canvas.
void asciicast_add_frame(AsciicastWriter *writer, Buffer *cast, int64_t tick, const Canvas *frame);
// Leaves the terminal of whoever plays it as it was.
void asciicast_add_ending(Buffer *cast, int64_t tick);
void asciicast_add_marker(Buffer *cast, int64_t tick, const char *label);
void asciicast_writer_free(AsciicastWriter *writer);
// Lets a writer that was freed go on from the last frame that it added.
void asciicast_writer_resume(AsciicastWriter *writer, const Canvas *last_frame);
