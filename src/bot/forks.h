// Choosing between two exits.
#pragma once

#include "underheel/bot/habits.h"
#include "underheel/game/viewpoint.h"

// The index of the exit to take. It goes by what the labels say, the hero's needs and a taste that
// follows from the seed.
int forks_choose(Viewpoint viewpoint, const Habits *habits);
