#include "underheel/content/ranks.h"

#define HINT(before, number, after)                                                                \
    .hint_before = (before), .strength = (number), .hint_after = (after)

const HandicapType handicap_types[HANDICAP_COUNT] = {
    [HANDICAP_NONE] = {.name = "None", .hint_before = "The dungeon as it is."},
    [HANDICAP_HIGH_PRICES] = {.name = "Hard bargains", HINT("Shops ask about ", 75, "% more.")},
    [HANDICAP_SHORT_TORCH] = {.name = "Short wick", HINT("Torches are ", 35, "% shorter.")},
    [HANDICAP_OMENS] = {.name = "Ill omens",
                        HINT("An event comes over ", 90, "% of the floors that had none.")},
    [HANDICAP_SHORT_CHAINS] = {.name = "Cold trail",
                               HINT("A chain waits ", 65, "% less for the next strike.")},
    [HANDICAP_WITHERING] = {.name = "Withering", HINT("A floor's hearts wither after ", 60, " s.")},
    [HANDICAP_QUICK_ATTACKS] = {.name = "Quick tempers",
                                HINT("Monsters rest ", 60, "% less between attacks.")},
    [HANDICAP_TOUGH_BOSSES] = {.name = "Old grudges",
                               HINT("A boss's last phase takes up to ", 4, " more strikes.")},
    [HANDICAP_ROCKS] = {.name = "Cave-in",
                        HINT("Once you have the key, ", 25, " rocks fall a minute.")},
    [HANDICAP_GLOOM] = {.name = "Gloom", HINT("Your light reaches ", 4, " tiles less.")},
    [HANDICAP_SCARS] = {.name = "Scars",
                        HINT("For every ", 4, " hearts lost, you lose a container.")},
};

Phrase handicap_hint(Handicap handicap) {
    const HandicapType *type = &handicap_types[handicap];
    return handicap == HANDICAP_NONE
               ? phrase_copy(type->hint_before)
               : phrase_of("%s%d%s", type->hint_before, type->strength, type->hint_after);
}
