// The two lines above the map.
#pragma once

#include "underheel/view/scene.h"
#include "view/viewport.h"

void status_draw(const Viewport *viewport, Area area, const SceneExtras *extras);
