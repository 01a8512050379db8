// The two lines above the map.
#pragma once

#include "underheel/view/scene.h"
#include "view/highlights.h"
#include "view/viewport.h"

void status_draw(const Viewport *viewport, Area area, const Highlights *highlights,
                 const SceneExtras *extras);
