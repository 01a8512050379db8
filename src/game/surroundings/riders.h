// What a floor's moving platforms carry. Heroes ride within their own move, in runner_step.
#pragma once

#include "underheel/game/world.h"

// Comes first in a tick, on a floor that has platforms.
void riders_step(World *world);
// Each is for a body that has just been put in a tile.
void riders_add_hero(const World *world, Hero *hero);
void riders_add_monster(const World *world, Monster *monster);
void riders_add_object(const World *world, Object *object);
// Tells every body of a loaded world the time.
void riders_derive(World *world);
