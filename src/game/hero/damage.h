// A hero being hit, or getting clear in time.
#pragma once

#include "underheel/game/tick.h"

// Costs a heart, unless a relic takes the blow. False if the hero is invulnerable.
bool hero_hurt(Tick tick, Hero *hero, Cause cause);
// The same, for a monster's touch.
bool hero_hurt_by_touch(Tick tick, Hero *hero, MonsterKind monster, TouchKind touch);
// Whether a hop or the grapple takes the hero clear of something that is about to hit them.
bool hero_dodges(Tick tick, Hero *hero);
