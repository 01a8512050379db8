// What the map shows, and in which order, whichever renderer draws it.
#pragma once

#include "underheel/view/scene.h"
#include "view/actors.h"
#include "view/effects.h"

// Replaces the whole canvas.
void map_draw(const Viewport *viewport, const VisibleMonsters *visible, const Effects *effects,
              const SceneExtras *extras);
