// A set of twists, as users write it.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/base/text.h"
#include "underheel/content/monsters.h"

#define NO_TWISTS "none"

// False if the word names none.
bool twists_add_named(Twists *twists, Text word);
// Their names with spaces between, or "none".
Phrase twists_words(Twists twists);
// Every name, as in "armoured, swift or spiny".
Phrase twists_choices(void);
