// The two lines above the field.
#pragma once

#include "underheel/view/scene.h"
#include "underheel/view/stage.h"

void status_draw(const Stage *stage, Area area, const SceneExtras *extras);
