// Fixtures, the key, missiles and corpses, in characters.
#pragma once

#include "view/viewport.h"

void letter_objects_draw_thing(const Viewport *viewport, const Thing *thing);
void letter_objects_draw_key(const Viewport *viewport, Point tile);
void letter_objects_draw(const Viewport *viewport, const Object *object);
