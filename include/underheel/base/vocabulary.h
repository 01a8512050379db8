// The names of an enum's values, from 0 to `count` - 1.
#pragma once

typedef struct {
    const char *noun;
    const char *(*name_of)(int value); // NULL for a value that cannot be chosen.
    int count;
} Vocabulary;

// Defines one. `name_of_value` is an expression in `value`.
#define VOCABULARY(identifier, word, size, name_of_value)                                          \
    static const char *identifier##_of(int value) {                                                \
        return name_of_value;                                                                      \
    }                                                                                              \
    const Vocabulary identifier = {.noun = (word), .name_of = identifier##_of, .count = (size)};
