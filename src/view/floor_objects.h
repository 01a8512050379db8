// What is on the floor besides tiles and actors: fixtures, the key, missiles and corpses.
#pragma once

#include "view/viewport.h"

void floor_objects_draw_fixtures(const Viewport *viewport);
void floor_objects_draw(const Viewport *viewport);
