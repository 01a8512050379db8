// What one whole escape sequence from a terminal means.
#pragma once

#include "underheel/ui/keyboard/input.h"

typedef enum {
    SEQUENCE_UNKNOWN,
    SEQUENCE_KEY,
    SEQUENCE_REPORT,
    SEQUENCE_PASTE_START,
    SEQUENCE_PASTE_END,
} SequenceKind;

// `text` runs from the Escape to the final byte. A key or a report is put in `input`.
SequenceKind sequence_decode(Text text, Input *input);
