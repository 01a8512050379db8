// What gives a shaft depth: a wall behind the air, with shadows on it and arches through it.
#pragma once

#include "view/sprites/sprite_map.h"

// Changes the pixels of a tile of it, which are row by row and unlit.
void back_wall_add_depth(const Viewport *viewport, Point tile, Colour *colours);
