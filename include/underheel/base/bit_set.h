// A set of an enum's values, however many it has. Start from {0}.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { BIT_SET_WORD_BITS = 32 };

typedef uint32_t BitWord;

// The length of the array that holds a set of the values below `count`.
#define BIT_SET_WORDS(count) (((count) + BIT_SET_WORD_BITS - 1) / BIT_SET_WORD_BITS)

static inline bool bit_set_has(const BitWord set[], unsigned value) {
    return (set[value / BIT_SET_WORD_BITS] >> value % BIT_SET_WORD_BITS & 1U) != 0;
}

// The least member from `first` on, or `count` if there is none. The set is of values below
// `count`.
static inline unsigned bit_set_next(const BitWord set[], unsigned first, unsigned count) {
    while (first < count) {
        const BitWord rest = set[first / BIT_SET_WORD_BITS] >> first % BIT_SET_WORD_BITS;
        if (rest != 0) {
            return first + (unsigned)__builtin_ctz(rest);
        }
        first += BIT_SET_WORD_BITS - first % BIT_SET_WORD_BITS;
    }
    return count;
}

static inline void bit_set_add(BitWord set[], unsigned value) {
    set[value / BIT_SET_WORD_BITS] |= 1U << value % BIT_SET_WORD_BITS;
}

static inline void bit_set_remove(BitWord set[], unsigned value) {
    set[value / BIT_SET_WORD_BITS] &= ~(1U << value % BIT_SET_WORD_BITS);
}
