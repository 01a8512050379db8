// Cutting a spreadsheet's text into cells. A CSV library would take the glyph `"` for the start of
// a quotation wherever it is left bare, as Google Sheets leaves it between tabs.
#pragma once

#include "underheel/base/buffer.h"

// Start from {.rest, .separator}, and release `unquoted` at the end.
typedef struct {
    Text rest;
    char separator;
    bool is_in_row; // The cell last taken is not the last of its row.
    Buffer unquoted;
} CellReader;

// The cell comes without its quotes and the blanks around it, and lasts until the next is taken.
// False when none is left.
bool cell_reader_take(CellReader *reader, Text *cell);
// What was typed, without the guards that keep it from being a formula, and with no autocorrection.
Text cell_as_typed(Text cell);
