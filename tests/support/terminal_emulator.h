// What a real terminal emulator, libvterm, makes of some bytes.
#pragma once

#include <vterm.h>

#include "underheel/base/buffer.h"
#include "underheel/base/geometry.h"

typedef struct {
    VTerm *vterm;
    VTermScreen *screen;
    Buffer text;
    bool on_alternate_screen;
    bool cursor_is_hidden;
} Emulator;

// It must stay where it is until it is freed. `size` has columns in x and rows in y.
void emulator_start(Emulator *emulator, Point size);
void emulator_free(Emulator *emulator);
// Adds whatever the terminal would answer to `answers`.
void emulator_feed(Emulator *emulator, Text bytes, Buffer *answers);
VTermScreenCell emulator_cell(const Emulator *emulator, Point at);
// A line a row, without trailing spaces. It lasts until the next call.
const char *emulator_text(Emulator *emulator);
