#include "underheel/progress/unlocks.h"

#include "underheel/base/array.h"

static const struct {
    HeroKind hero;
    Feat feat;
} earned_heroes[] = {
    {.hero = HERO_ASSASSIN, .feat = FEAT_OUT_OF_THE_CELLARS},
    {.hero = HERO_GORGON, .feat = FEAT_HEARTBEAT},
    {.hero = HERO_WISP, .feat = FEAT_INTO_THE_FIRE},
};

bool unlocks_hero_feat(HeroKind hero, Feat *feat) {
    for (int i = 0; i < COUNT_OF(earned_heroes); i++) {
        if (earned_heroes[i].hero == hero) {
            *feat = earned_heroes[i].feat;
            return true;
        }
    }
    return false;
}

bool unlocks_feat_hero(Feat feat, HeroKind *hero) {
    for (int i = 0; i < COUNT_OF(earned_heroes); i++) {
        if (earned_heroes[i].feat == feat) {
            *hero = earned_heroes[i].hero;
            return true;
        }
    }
    return false;
}

bool unlocks_has_hero(const Progress *progress, HeroKind hero) {
    Feat feat = 0;
    return !unlocks_hero_feat(hero, &feat) || bit_set_has(progress->deeds.feats, feat);
}

Progress unlocks_open_all(void) {
    Progress progress = {.open_difficulty = MAX_DIFFICULTY};
    for (int i = 0; i < COUNT_OF(earned_heroes); i++) {
        bit_set_add(progress.deeds.feats, earned_heroes[i].feat);
    }
    return progress;
}

bool unlocks_are_needed(const RunOptions *options) {
    Feat feat = 0;
    return options->difficulty > 0 || unlocks_hero_feat(options->hero, &feat);
}

Phrase unlocks_name_locked(const Progress *progress, const RunOptions *options) {
    if (!unlocks_has_hero(progress, options->hero)) {
        return phrase_of("The %s", hero_types[options->hero].name);
    }
    return options->difficulty > progress->open_difficulty
               ? phrase_of("Rank %d", options->difficulty)
               : (Phrase){""};
}

const char *unlocks_how_to_earn_hero(HeroKind hero) {
    Feat feat = 0;
    unlocks_hero_feat(hero, &feat);
    return feat_types[feat].how;
}

Phrase unlocks_how_to_earn_rank(int difficulty) {
    return difficulty == 1 ? phrase_of("Win the dungeon.")
                           : phrase_of("Win at rank %d.", difficulty - 1);
}
