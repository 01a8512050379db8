#include "underheel/content/ranks.h"

#define HINT(before, number, after)                                                                \
    .hint_before = (before), .strength = (number), .hint_after = (after)

const HandicapType handicap_types[HANDICAP_COUNT] = {
    [HANDICAP_NONE] = {.name = "None", .hint_before = "The dungeon as it is."},
    [HANDICAP_TWISTS] = {.name = "Strange breeds",
                         HINT("From floor 1, twists are ", 60, " points likelier.")},
    [HANDICAP_SHORT_TORCH] = {.name = "Short wick", HINT("Torches are ", 20, "% shorter.")},
    [HANDICAP_LOCKED_SHAFTS] = {.name = "Gatekeepers",
                                HINT("A carrier walks by the exits of ", 70, "% of plain shafts.")},
    [HANDICAP_SLOW_HOP] = {.name = "Winded",
                           HINT("A hop over a monster needs ", 3, " s more rest.")},
    [HANDICAP_WITHERING] = {.name = "Withering", HINT("A floor's hearts wither after ", 25, " s.")},
    [HANDICAP_QUICK_ATTACKS] = {.name = "Quick tempers",
                                HINT("Monsters rest ", 40, "% less between attacks.")},
    [HANDICAP_TOUGH_BOSSES] = {.name = "Old grudges", HINT("Bosses take ", 2, " more strikes.")},
    [HANDICAP_ROCKS] = {.name = "Cave-in",
                        HINT("Once you have the key, a rock falls every ", 2, " s.")},
    [HANDICAP_GLOOM] = {.name = "Gloom", HINT("Your light reaches ", 2, " tiles less.")},
    [HANDICAP_SCARS] = {.name = "Scars",
                        HINT("For every ", 4, " hearts lost, you lose a container.")},
};

Phrase handicap_hint(Handicap handicap) {
    const HandicapType *type = &handicap_types[handicap];
    return handicap == HANDICAP_NONE
               ? phrase_of("%s", type->hint_before)
               : phrase_of("%s%d%s", type->hint_before, type->strength, type->hint_after);
}
