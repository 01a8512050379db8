// Words for gear, wherever it is listed.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/game/hero/hero.h"

// What sort it is: "door relic", "cursed torch relic", "item", "better bomb", "remedy".
Phrase gear_words_sort(GearKind gear);
// A hero's relics by family, the largest first: "door 3, air 1". Empty if there are none.
Phrase gear_words_families(const Hero *hero);
// All but GEAR_NONE: the heart, each item followed by its better form, and relics by family.
GearList gear_words_order(void);
