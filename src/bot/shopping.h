// What the bot thinks gear is worth, on the scale of the gear table's prices.
#pragma once

#include "underheel/bot/perception.h"

// How much it wants what a thing offers, on its terms: not at all if 0 or less.
int shopping_gain(const Belief *belief, const World *world, const Thing *thing);
// Whether the label that led here promised gear that it could use, and has yet to find.
bool shopping_seeks_gear(const Belief *belief);
