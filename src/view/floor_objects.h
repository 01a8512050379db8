// What is on the floor besides tiles and actors: fixtures, the key, missiles and corpses.
#pragma once

#include "view/viewport.h"

// Things that stay in place: wares, altars, levers and signs.
void floor_objects_draw_fixtures(const Viewport *viewport);
void floor_objects_draw(const Viewport *viewport);
