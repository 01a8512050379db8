// Fixtures, the key, missiles and corpses, as sprites.
#pragma once

#include "view/sprites/sprite_map.h"

void sprite_objects_draw_thing(const Viewport *viewport, const Thing *thing);
void sprite_objects_draw_key(const Viewport *viewport, Point tile);
void sprite_objects_draw(const Viewport *viewport, const Object *object);
// Text across the middle of a tile-sized picture at that place of the canvas.
void sprite_objects_write(const Viewport *viewport, Point place, const char *text, Pen pen);
