// What a hero gains: coins, hearts, light, a readier item, and a wave to send.
#pragma once

#include "underheel/game/tick.h"

// Pays coins into every purse, doubled by the dark and raised by this hero's relics.
void reward_coins(Tick tick, const Hero *hero, Point at, int coins);
// Who gets a heart that the party has earned: the one with fewest who has room, or else `earner`.
Hero *reward_neediest(World *world, Hero *earner);
// False if no heart was missing. A spirit that gets one comes back when the tick ends.
bool reward_heart(Tick tick, Hero *hero);
// Up to a full torch. False if it was full, or the level has none.
bool reward_torch(Tick tick, Point at, int seconds);
// Takes this many ticks off the wait for the item.
void reward_recharge(Tick tick, Hero *hero, int ticks);
// A wave that stuns the monsters within this many tiles, plus what relics add. Returns its reach.
int reward_wave(World *world, const Hero *hero, Point at, int tiles);
