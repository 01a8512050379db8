// A sprite on its own, outside the map.
#pragma once

#include "view/sprites/sprite_library.h"
#include "view/sprites/sprite_map.h"
#include "view/viewport.h"

// On black. One that is too large is cut down to its front. Nothing is drawn unless all of the
// area is on the canvas.
void portrait_draw(const Pose *pose, const Colour *colours, Canvas *canvas, Area area);
// The same, at the size and in the colours of a map that is zoomed.
void portrait_draw_beside_map(const Viewport *viewport, SpriteId id, Canvas *canvas, Area area);
