// The marks around a monster: what it is about to do, where it is going, and how far it reaches.
#pragma once

#include "view/actors.h"

// Call it before drawing the actors.
void monster_signs_draw(const Viewport *viewport, const VisibleMonsters *visible);
