// Fallen heroes, who drift through the walls until a heart brings them back.
#pragma once

#include "underheel/base/command.h"
#include "underheel/game/tick.h"

void spirit_step(Tick tick, Hero *spirit, Command command);
// A hero in play with no hearts falls, and a spirit with one comes back.
void spirits_follow_hearts(Tick tick);
// A press of act. False if no spirit is in reach, or the hero has no heart to spare.
bool spirits_share_heart(Tick tick, Hero *giver);
// A heart that this hero has no room for. False if no spirit needs it.
bool spirits_pass_heart(Tick tick, const Hero *finder);
