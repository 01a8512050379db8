#include "underheel/base/phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "underheel/base/ascii.h"
#include "underheel/base/text.h"

static void cut_between_characters(Phrase *phrase) {
    const int kept = text_cut_length(text_of(phrase->text), PHRASE_SIZE - LONGEST_CHARACTER_BYTES);
    phrase->text[kept] = '\0';
}

Phrase phrase_of(const char *format, ...) {
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    if (length >= PHRASE_SIZE) {
        cut_between_characters(&phrase);
    }
    return phrase;
}

// False if it did not all fit.
static bool append(Phrase *phrase, const char *text) {
    const size_t start = strlen(phrase->text);
    const size_t length = strnlen(text, PHRASE_SIZE - 1 - start);
    memcpy(phrase->text + start, text, length);
    phrase->text[start + length] = '\0';
    if (text[length] != '\0') {
        cut_between_characters(phrase);
    }
    return text[length] == '\0';
}

Phrase phrase_copy(const char *text) {
    Phrase phrase;
    phrase.text[0] = '\0';
    append(&phrase, text);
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
    if (phrase->text[0] == '\0' || append(phrase, separator)) {
        append(phrase, part);
    }
}

void phrase_add_choice(Phrase *list, const char *choice, bool is_last) {
    phrase_add(list, is_last ? " or " : ", ", choice);
}
