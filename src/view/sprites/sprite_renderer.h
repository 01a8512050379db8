// The map in pixels, four or six to a tile's side.
#pragma once

#include "view/renderer.h"

// Its state is a SpriteMap. It draws for a dark theme, since the picture is dark in every theme.
extern const Renderer sprite_renderer;
