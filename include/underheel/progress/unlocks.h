// Which heroes and ranks are open to a player, and how the others are earned.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/progress/progress.h"

// The feat that earns the hero. False if they are open from the start.
bool unlocks_hero_feat(HeroKind hero, Feat *feat);
// The hero whom the feat earns. False if it earns none.
bool unlocks_feat_hero(Feat feat, HeroKind *hero);
bool unlocks_has_hero(const Progress *progress, HeroKind hero);

// The least progress to which nothing is locked.
Progress unlocks_open_all(void);

// Whether a new player would find any of it locked.
bool unlocks_are_needed(const RunOptions *options);
// What is locked: "The gorgon", "Rank 3". Empty if nothing is.
Phrase unlocks_name_locked(const Progress *progress, const RunOptions *options);

// Each is a sentence, for one that can be locked.
const char *unlocks_how_to_earn_hero(HeroKind hero);
Phrase unlocks_how_to_earn_rank(int difficulty);
