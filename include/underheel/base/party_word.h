// The word by which players join a party.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/base/text.h"

enum { PARTY_WORD_SIZE = 25 };

// Small ASCII letters, digits, '-' and '_'.
typedef struct {
    char text[PARTY_WORD_SIZE];
} PartyWord;

// Capitals count as small letters.
bool party_word_parse(Text text, PartyWord *word, Problem *problem);
// One that is easy to say, and hard to guess.
PartyWord party_word_make(uint64_t random_bits);
