// A line or two of formatted words, held by value.
#pragma once

#include <stdbool.h>

enum { PHRASE_SIZE = 384 };

typedef struct {
    char text[PHRASE_SIZE];
} Phrase;

// What does not fit is cut off between characters.
Phrase phrase_of(const char *format, ...) __attribute__((format(printf, 1, 2)));
// The same for text that needs no formatting, and far quicker.
Phrase phrase_copy(const char *text);
// Adds the part, after the separator unless the phrase is empty.
void phrase_add(Phrase *phrase, const char *separator, const char *part);
// Adds to a list such as "rat, bat or owl".
void phrase_add_choice(Phrase *list, const char *choice, bool is_last);
// Makes its first letter a capital, if that is in ASCII.
void phrase_capitalise(Phrase *phrase);
// "1st", "12th", "23rd". The number is positive.
Phrase phrase_ordinal(int number);
