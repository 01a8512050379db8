// Answering an unknown word with the nearest known one.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/base/text.h"
#include "underheel/base/vocabulary.h"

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

// Names match as in text_is_name. A problem has no line.
bool vocabulary_find(const Vocabulary *vocabulary, Text name, int *value, Problem *problem);
