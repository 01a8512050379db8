// Strikes that follow each other closely, and what each strike pays.
#pragma once

#include "underheel/game/tick.h"

void chain_step(const World *world, Hero *hero);
void chain_reward_strike(Tick tick, Hero *hero, Monster *monster, Point at);
