// Words for a monster, and for where to strike it.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/content/harms.h"
#include "underheel/game/viewpoint.h"

const char *monster_words_pace(MonsterPace pace);
// With its twists: "armoured swift knight".
Phrase monster_words_name(const Monster *monster);
// Where this hero can strike it while it roams, in the world's view.
Phrase monster_words_weakness(Viewpoint viewpoint, const Monster *monster);
// Its kind's hint, or another where that would mislead this hero about this monster.
const char *monster_words_hint(Viewpoint viewpoint, const Monster *monster);
const char *monster_words_twist_hint(Viewpoint viewpoint, const Monster *monster, Twist twist);
// One line on how to avoid the hit that the hero has just taken.
const char *monster_words_tip(Viewpoint viewpoint, Cause cause, TouchKind touch);
