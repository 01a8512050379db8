// Lines from a descriptor as they arrive, in constant memory.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/base/text.h"

enum { SCRIPT_MAX_LINE_BYTES = 64 * 1024 };

// Start from zero, with the descriptor set, or else with -1 for that and a text.
typedef struct {
    int descriptor;
    Text unread;         // Without a descriptor.
    bool has_ended;      // There will be no more bytes.
    int64_t line_number; // Of the line last taken.
    bool after_return;   // That line ended in CR, so an LF may belong to it.
    bool is_cut;         // That line was over the limit, and its rest is still to be skipped.
    size_t start;
    size_t scanned;
    size_t end;
    char bytes[2 * SCRIPT_MAX_LINE_BYTES];
} LineReader;

// False if no whole line is in hand. It never waits. A line comes without its LF, CRLF or CR, and
// lasts until the next fill. One that is over the limit may come cut, but still over the limit,
// and its rest is skipped.
bool line_reader_take(LineReader *reader, Text *line);
// Waits for more bytes, once a take has failed.
bool line_reader_fill(LineReader *reader, Problem *problem);
