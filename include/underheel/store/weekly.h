// Whether a server has a weekly dungeon, which is its host's choice.
#pragma once

#include "underheel/store/store.h"

bool weekly_is_on(const char *root);
// While it is on, each week that was not given a seed draws a secret one.
bool weekly_turn(const char *root, bool is_on, Problem *problem);
