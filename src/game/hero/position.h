// Moving a hero by other means than their legs.
#pragma once

#include "underheel/game/world.h"

// Puts the hero at rest in a tile, facing as before.
void hero_place(World *world, Hero *hero, Point tile);
