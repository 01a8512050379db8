// The column beside the map: what is on offer, the hero's gear and the monsters in sight.
#pragma once

#include "view/actors.h"

void sidebar_draw(const Viewport *viewport, Area area, const VisibleMonsters *visible);
