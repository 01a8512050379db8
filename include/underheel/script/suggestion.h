// Answering an unknown word with the nearest known one.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/base/text.h"

enum { SUGGESTION_LISTING_SIZE = 176 };

// Start from {.typed = word}, and offer it every word that would have done.
typedef struct {
    Text typed;
    const char *prefix;  // Shown before each word, such as "--". May be NULL.
    const char *nearest; // NULL until one is close enough.
    int edits;
    char listing[SUGGESTION_LISTING_SIZE];
    bool listing_is_full;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *word);
// "unknown NOUN 'x'", with the nearest word, or else the choices. Always false.
bool suggestion_refuse(const Suggestion *suggestion, const char *noun, Problem *problem);

// The names of the values from 0 to `count` - 1.
typedef struct {
    const char *noun;
    const char *(*name_of)(int value); // NULL for a value that cannot be chosen.
    int count;
} Vocabulary;

// Names match as in text_is_name. A problem has no line.
bool vocabulary_find(const Vocabulary *vocabulary, Text name, int *value, Problem *problem);
