// The two lines above the field, and the keys below it.
#pragma once

#include "underheel/view/scene.h"
#include "underheel/view/stage.h"

void status_draw(const Stage *stage, Area area, const SceneExtras *extras);
// Pairs of a key and what it does, with two spaces or more between pairs.
void status_draw_keys(const Stage *stage, Area area, const char *keys);
