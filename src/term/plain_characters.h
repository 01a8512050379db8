// Most of the characters that play is drawn in, told without a look at Unicode's tables.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// True only if it is one column wide and is no mark. Many others are so too.
static inline bool is_plain_character(uint32_t character) {
    return character < U'\u0300' || (character >= U'←' && character <= U'⋿') ||
           (character >= U'─' && character <= U'◼');
}
