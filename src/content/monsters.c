#include "underheel/content/monsters.h"

const TwistType twist_types[TWIST_COUNT] = {
    [TWIST_ARMOURED] = {.name = "armoured",
                        .extra_hits = 1,
                        .is_for_carriers = true,
                        .hint = "Armour takes a strike more, and covers the flanks.",
                        .side_hint = "Armour takes a stomp more."},
    [TWIST_SWIFT] = {.name = "swift", .hint = "A swift monster goes a pace faster than its kind."},
    [TWIST_ESCORTED] = {.name = "escorted",
                        .is_for_carriers = true,
                        .hint = "An escorted carrier leads a procession. Eat your way up to it."},
    [TWIST_CHAMPION] = {.name = "champion",
                        .extra_hits = 1,
                        .is_for_carriers = true,
                        .hint = "A champion takes a strike more."},
    [TWIST_FIERY] = {.name = "fiery",
                     .traits = TRAIT_FLARES,
                     .hint =
                         "A fiery monster burns for 3 seconds in every 6. Wait until it is cool."},
    [TWIST_PIKED] = {.name = "piked",
                     .traits = TRAIT_LANCE,
                     .hint = "A piked monster reaches a tile ahead. Keep clear of its front."},
    [TWIST_ARMED] = {.name = "armed",
                     .traits = TRAIT_SHOOTS,
                     .hint = "An armed monster marks its lane, then shoots."},
    [TWIST_STINGING] = {.name = "stinging",
                        .traits = TRAIT_STINGS,
                        .hint =
                            "A stinging monster bristles when you close in. Wait until it stops."},
    [TWIST_SPINY] = {.name = "spiny",
                     .traits = TRAIT_SPINY,
                     .hint = "Spines cover a spiny monster's back and top. Take it from the side.",
                     .side_hint =
                         "Never stomp a spiny monster. Jump into its platform from below."},
};

const char *twist_hint(Twist twist, View view) {
    const TwistType *type = &twist_types[twist];
    return view == VIEW_SIDE && type->side_hint != NULL ? type->side_hint : type->hint;
}

Traits twists_traits(Twists twists) {
    Traits traits = 0;
    for (; twists != 0; twists &= twists - 1) {
        traits |= twist_types[__builtin_ctz(twists)].traits;
    }
    return traits;
}

int twists_extra_hits(Twists twists) {
    int hits = 0;
    for (; twists != 0; twists &= twists - 1) {
        hits += twist_types[__builtin_ctz(twists)].extra_hits;
    }
    return hits;
}

bool monster_kind_lettered(char letter, MonsterKind *kind) {
    for (MonsterKind each = 0; each < MONSTER_KIND_COUNT; each++) {
        if (monster_types[each].letter == letter && monster_types[each].is_in_grids) {
            *kind = each;
            return true;
        }
    }
    return false;
}
