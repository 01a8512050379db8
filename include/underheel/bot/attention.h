// What a person takes in from a glance at the screen.
#pragma once

#include "underheel/bot/perception.h"

// Keeps the key's carrier and the nearest `monster_count` others. With 0 it drops missiles too.
// What is left is placed only to the half tile.
void attention_narrow(Observation *observation, const Hero *hero, int monster_count);
