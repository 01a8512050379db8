// The tiles, their loot and their scenery, as sprites.
#pragma once

#include "view/sprites/sprite_map.h"

// Those that the hero knows. The rest stay black.
void terrain_draw(const Viewport *viewport);
void terrain_draw_front(const Viewport *viewport);
