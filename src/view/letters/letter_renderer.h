// The map in characters, two to a tile.
#pragma once

#include "view/renderer.h"

// Its state is a TileCache.
extern const Renderer letter_renderer;
