// The third status line, which only a party has: how the companions are, and where.
#pragma once

#include "underheel/view/scene.h"
#include "view/viewport.h"

void party_line_draw(const Viewport *viewport, Area area, const SceneExtras *extras);
