// The ways out of a floor that is made of templates.
#pragma once

#include "underheel/dungeon/draft.h"

// Makes the tile the first way on, or else the second. False if the plan has no use for it.
bool exits_add(Draft *draft, Point tile);
// Of the exits that have been drawn, makes the leftmost the first way on. The other is the second
// if the plan forks, and is otherwise walled up, with any platform over it.
void exits_assign(Draft *draft);
