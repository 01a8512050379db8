// Special attacks and sleep: each attack is announced in one mood and dealt as that mood ends.
#pragma once

#include "underheel/game/tick.h"

void moods_step(Tick tick, Monster *monster);
bool moods_count_down_if_quiet(const World *world, Monster *monster);

// Takes the place of moods_step on a tick that at most counts down, as nearly all do. On any other
// it is false, and changes nothing.
static inline bool moods_step_if_quiet(const World *world, Monster *monster) {
    return (monster->mood == MOOD_ROAMING && !monster_has(monster, TRAITS_WITH_MOODS)) ||
           moods_count_down_if_quiet(world, monster);
}
