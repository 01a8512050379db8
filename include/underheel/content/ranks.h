// The ten ranks. In code a run's rank is its `difficulty`, since a rank is a place in a table.
// Difficulty N has the first N handicaps.
#pragma once

#include "underheel/base/phrase.h"

// Each says what its strength is.
typedef enum {
    HANDICAP_NONE,
    HANDICAP_HIGH_PRICES,   // The percentage that is added to them.
    HANDICAP_SHORT_TORCH,   // The percentage that is taken off it.
    HANDICAP_OMENS,         // The percentage of other floors that get an event too.
    HANDICAP_SHORT_CHAINS,  // The percentage that is taken off their wait for a strike.
    HANDICAP_WITHERING,     // The seconds that a floor's hearts last.
    HANDICAP_QUICK_ATTACKS, // The percentage that is taken off a monster's rest between two.
    HANDICAP_TOUGH_BOSSES,  // The strikes that they take besides their own.
    HANDICAP_ROCKS,         // How many fall in a minute.
    HANDICAP_GLOOM,         // The tiles that are taken off the light's reach.
    HANDICAP_SCARS,         // The hearts lost that cost a container.
    HANDICAP_COUNT,
} Handicap;

enum { MAX_DIFFICULTY = HANDICAP_COUNT - 1 };

typedef struct {
    const char *name;
    const char *hint_before; // The strength goes between these two.
    const char *hint_after;
    int strength;
} HandicapType;

// Indexed by a difficulty, it gives the handicap which that one adds.
extern const HandicapType handicap_types[HANDICAP_COUNT];

// 0 at a difficulty that is without it.
static inline int handicap_strength(int difficulty, Handicap handicap) {
    return difficulty >= (int)handicap ? handicap_types[handicap].strength : 0;
}

// One sentence.
Phrase handicap_hint(Handicap handicap);
