// The map in characters, two to a tile.
#pragma once

#include "view/renderer.h"

// Its state is a Backdrop.
extern const Renderer letter_renderer;
