// Moving platforms in sprites, which move by the pixel.
#pragma once

#include "view/renderer.h"

extern const PlatformRenderer sprite_platforms;
