// Classes of ASCII characters. Those of <ctype.h> would let the locale change a format.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A character is a byte, signed or not, or a code point.
static inline bool ascii_is_digit(int64_t character) {
    return character >= '0' && character <= '9';
}

static inline bool ascii_is_capital(int64_t character) {
    return character >= 'A' && character <= 'Z';
}

static inline bool ascii_is_small(int64_t character) {
    return character >= 'a' && character <= 'z';
}

static inline bool ascii_is_letter(int64_t character) {
    return ascii_is_capital(character) || ascii_is_small(character);
}

static inline char ascii_small(char byte) {
    return (char)(ascii_is_capital(byte) ? byte - 'A' + 'a' : byte);
}

static inline uint32_t ascii_capital(uint32_t character) {
    return ascii_is_small(character) ? character - 'a' + 'A' : character;
}
