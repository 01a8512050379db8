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
    Phrase words = {NO_TWISTS};
    bool is_first = true;
    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        if ((twists >> twist & 1U) != 0) {
            words = is_first ? phrase_of("%s", twist_types[twist].name)
                             : phrase_of("%s %s", words.text, twist_types[twist].name);
            is_first = false;
        }
    }
    return words;
}
