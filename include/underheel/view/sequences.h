// Escape sequences that several files send, and that every supported terminal knows.
#pragma once

#include "underheel/base/buffer.h"

#define CSI "\033["
// These save and restore the pen too.
#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"

#define LENGTH_OF(literal) ((int)sizeof(literal) - 1)

// Of a number below 10,000.
static inline int sequence_digits(int number) {
    return 1 + (number >= DECIMAL) + (number >= DECIMAL * DECIMAL) +
           (number >= DECIMAL * DECIMAL * DECIMAL);
}

// Adds such a number, and the character that ends it.
void sequence_add_number(Buffer *output, int number, char ending);
// The same for a count or a place, which is left out if it is 1.
void sequence_add_count(Buffer *output, int count, char ending);
// Takes a number, and the character that ends it. A missing one is 0.
int sequence_take_number(Text *rest);
