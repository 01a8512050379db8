// What a hero gains: coins, hearts and a readier item.
#pragma once

#include "underheel/game/tick.h"

// Pays coins, doubled by the dark and raised by relics.
void reward_coins(Tick tick, const Hero *hero, Point at, int coins);
// False if no heart was missing.
bool reward_heart(Tick tick, Hero *hero);
// Takes this many ticks off the wait for the item.
void reward_recharge(Tick tick, Hero *hero, int ticks);
