#include "underheel/content/twist_words.h"

bool twists_add_named(Twists *twists, Text word) {
    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        if (text_is(word, twist_types[twist].name)) {
            *twists |= 1U << twist;
            return true;
        }
    }
    return false;
}

Phrase twists_words(Twists twists) {
    Phrase words = {0};
    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        if ((twists >> twist & 1U) != 0) {
            phrase_add(&words, " ", twist_types[twist].name);
        }
    }
    return twists != 0 ? words : (Phrase){NO_TWISTS};
}

Phrase twists_choices(void) {
    Phrase list = {0};
    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        phrase_add_choice(&list, twist_types[twist].name, twist + 1 == TWIST_COUNT);
    }
    return list;
}
