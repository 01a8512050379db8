// What is on the floor besides tiles and actors: fixtures, the key, missiles and corpses.
#pragma once

#include "view/viewport.h"

// Things that stay in place: wares, altars, levers and signs.
void floor_objects_draw_fixtures(const Viewport *viewport);
void floor_objects_draw_waves(const Viewport *viewport);
// Traps that are about to spring, and rocks that are about to land.
void floor_objects_draw_warnings(const Viewport *viewport);
// All the short-lived things but waves.
void floor_objects_draw(const Viewport *viewport);
