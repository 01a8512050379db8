#include "underheel/base/phrase.h"

#include <stdarg.h>
#include <stdio.h>

#include "underheel/base/ascii.h"
#include "underheel/base/text.h"

Phrase phrase_of(const char *format, ...) {
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    if (length >= PHRASE_SIZE) {
        const int kept =
            text_cut_length(text_of(phrase.text), PHRASE_SIZE - LONGEST_CHARACTER_BYTES);
        phrase.text[kept] = '\0';
    }
    return phrase;
}

void phrase_capitalise(Phrase *phrase) {
    phrase->text[0] = (char)ascii_capital((uint8_t)phrase->text[0]);
}

Phrase phrase_ordinal(int number) {
    enum { TEN = 10 };
    static const char *const endings[TEN] = {[1] = "st", [2] = "nd", [3] = "rd"};
    const char *ending = number / TEN % TEN == 1 ? NULL : endings[number % TEN];
    return phrase_of("%d%s", number, ending != NULL ? ending : "th");
}

void phrase_add(Phrase *phrase, const char *separator, const char *part) {
    *phrase = phrase_of("%s%s%s", phrase->text, phrase->text[0] != '\0' ? separator : "", part);
}

void phrase_add_choice(Phrase *list, const char *choice, bool is_last) {
    phrase_add(list, is_last ? " or " : ", ", choice);
}
