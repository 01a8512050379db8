// Moving platforms in letters: a tray with arrows for its heading, on a dotted track.
#pragma once

#include "view/renderer.h"

extern const PlatformRenderer letter_platforms;
