#include "underheel/view/monster_words.h"

#include "underheel/content/twist_words.h"
#include "underheel/game/combat/contact.h"

const char *monster_words_pace(MonsterPace pace) {
    if (pace == PACE_NORMAL) {
        return "normal";
    }
    return pace == PACE_FAST ? "fast" : "slow";
}

Phrase monster_words_name(const Monster *monster) {
    const char *name = monster_type(monster)->name;
    return monster->twists != 0 ? phrase_of("%s %s", twists_words(monster->twists).text, name)
                                : phrase_of("%s", name);
}

// Armour and relics can change the sides that its kind's words are for.
static const char *weakness_top_down(const Monster *monster, Sides weak) {
    if (weak == monster_type(monster)->weak_top_down || monster_has(monster, TRAIT_GUARDED)) {
        return monster_type(monster)->weakness;
    }
    if ((weak & SIDE_BACK) == 0) {
        return "flanks only";
    }
    return (weak & SIDE_FLANKS) != 0 ? "back or flanks" : "back only";
}

static const char *weakness_side(const Monster *monster, Sides weak) {
    if (monster_has(monster, TRAIT_GUARDED)) {
        return "top, once a shut door has stunned it";
    }
    if (weak == 0) {
        return "spines! from below";
    }
    if (monster_has(monster, TRAIT_STINGS)) {
        return "top, unless it bristles";
    }
    return monster_has(monster, TRAIT_FLARES) ? "top, when cool" : "top";
}

const char *monster_words_weakness(Viewpoint viewpoint, const Monster *monster) {
    if (monster_has(monster, TRAIT_UNKILLABLE)) {
        return "unkillable";
    }
    Monster roaming = *monster;
    roaming.mood = MOOD_ROAMING;
    const Sides weak = contact_weak_sides(viewpoint.world, viewpoint.hero, &roaming);
    return (viewpoint.world->grid.view == VIEW_TOP ? weakness_top_down : weakness_side)(monster,
                                                                                        weak);
}
