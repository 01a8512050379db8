// What the bot thinks gear is worth.
#pragma once

#include "underheel/bot/habits.h"
#include "underheel/game/world.h"

// How much it wants what a ware, a prize or an altar offers, on its terms: not at all if 0 or less.
int shopping_gain(const World *world, const Thing *thing, Shopping shopping);
// Whether this floor has a shop that is still to be found, and there are coins to spend in it.
bool shopping_seeks_shop(const World *world);
