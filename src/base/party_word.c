#include "underheel/base/party_word.h"
#include "underheel/base/ascii.h"

#include <string.h>

bool party_word_parse(Text text, PartyWord *word, Problem *problem) {
    *word = (PartyWord){0};
    for (size_t i = 0; i < text.length && i < PARTY_WORD_SIZE - 1; i++) {
        word->text[i] = ascii_small(text.start[i]);
    }
    const size_t good_bytes = strspn(word->text, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    return (text.length > 0 && good_bytes == text.length) ||
           problem_set(problem, 0, 0, "a party's word has 1 to %d of a-z, 0-9, '-' and '_'",
                       PARTY_WORD_SIZE - 1);
}

PartyWord party_word_make(uint64_t random_bits) {
    enum { LETTERS = 8 };
    static const char *const alphabets[] = {"bdfghjklmnprstvz", "aeiou"};
    PartyWord word = {0};
    for (int i = 0; i < LETTERS; i++) {
        const char *alphabet = alphabets[i % 2];
        word.text[i] = alphabet[random_bits % strlen(alphabet)];
        random_bits /= strlen(alphabet);
    }
    return word;
}
