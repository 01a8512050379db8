// Coins, hearts, chests and gear coming into a hero's hands.
#pragma once

#include "underheel/game/tick.h"

// What the hero touches.
void loot_collect(Tick tick, Hero *hero);
// The coins within reach of their magnet, if they have one.
void loot_attract(Tick tick, Hero *hero);
// Returns the item that it displaced, if any. An upgrade uses up its plain form.
GearKind loot_take_gear(Tick tick, Hero *hero, GearKind gear);
