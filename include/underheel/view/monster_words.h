// Words for a monster, and for where to strike it.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/game/viewpoint.h"

const char *monster_words_pace(MonsterPace pace);
// With its twists: "armoured swift knight".
Phrase monster_words_name(const Monster *monster);
// Where this hero can strike it while it roams, in the world's view.
const char *monster_words_weakness(Viewpoint viewpoint, const Monster *monster);
