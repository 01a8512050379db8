// Effects, in pixels.
#pragma once

#include "view/effects.h"

void sprite_effects_draw(const Viewport *viewport, const Effect *effect, int age_ticks);
