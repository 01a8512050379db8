// What a tick holds for a party, before and after all that it holds for a hero alone.
#pragma once

#include "underheel/base/command.h"
#include "underheel/game/tick.h"

// Absences, spirits and pointing. It empties the commands of those who are away. False if the world
// holds still for this tick.
bool coop_begin_tick(Tick tick, Commands *commands);
// Bounces, the chain, vaults, and who has fallen.
void coop_end_tick(Tick tick);
