// The marks around a monster: what it is about to do, where it is going, and how far it reaches.
#pragma once

#include "view/actors.h"

// Call it before drawing the actors.
void monster_signs_draw(const Viewport *viewport, const VisibleMonsters *visible);

// Whether the way that it looks fails to tell the way that it goes.
bool monster_signs_need_heading(const Monster *monster);
// Held still by something other than a floor's start.
bool monster_signs_is_stilled(const World *world, const Monster *monster);
// Whether the mood announces an attack.
bool monster_signs_warn(Mood mood);
