// Effects, in characters.
#pragma once

#include "view/effects.h"

void letter_effects_draw(const Viewport *viewport, const Effect *effect, int age_ticks);
