// What a hero with chalk foresees: paths, the ends of patrols, and the arc of a jump.
#pragma once

#include "view/actors.h"

void chalk_draw(const Viewport *viewport, const VisibleMonsters *visible);
