// What can be asked of a party. docs/playing.md gives its rules.
#pragma once

#include "underheel/game/world.h"

enum {
    // As long as any attack is announced for, so that stepping out dodges none.
    STEP_OUT_TICKS = ANNOUNCE_TICKS,
    SHORTEST_AWAY_TICKS = STEP_OUT_TICKS + 2 * TICKS_PER_SECOND,
    // One who has been away for this long no longer keeps a fallen party's run alive.
    LONGEST_WAIT_TICKS = 60 * TICKS_PER_SECOND,
    SPIRIT_REACH_TILES = 1,
    CHILL_RECHARGE_TICKS = 6 * TICKS_PER_SECOND,
};

int coop_count(const World *world, Presence presence);
// For how much longer a party with nobody in play waits for those who are away.
int coop_wait_ticks(const World *world);
// Whether all have fallen, but for any who are no longer waited for.
bool coop_is_lost(const World *world);
// The companion whose spirit is nearest, if its player is there. Or NULL.
const Hero *coop_nearest_spirit(const World *world, const Hero *hero);
// The one that a press of act would give a heart to, or NULL.
const Hero *coop_spirit_in_reach(const World *world, const Hero *hero);
// The nearest monster that a spirit could chill from where it is, as an index. Or -1.
int coop_monster_in_reach(const World *world, const Hero *spirit);
// The hero in play who stands on this plate, or NULL.
const Hero *coop_hero_on(const World *world, const Thing *plate);

static inline bool hero_can_spare_heart(const Hero *hero) {
    return hero_is_in_play(hero) && hero->hearts > 1;
}
