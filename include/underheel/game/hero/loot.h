// Coins, hearts, chests and gear coming into the hero's hands.
#pragma once

#include "underheel/game/world.h"

void loot_collect(Tick tick);
// Pays coins, doubled by the dark and by the glass crown.
void loot_pay(Tick tick, Point at, int coins);
// Whether the gear would be of any use.
bool loot_is_wanted(const World *world, GearKind gear);
// Returns the item that it displaced, if any.
GearKind loot_take_gear(Tick tick, GearKind gear);
