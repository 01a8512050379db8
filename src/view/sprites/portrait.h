// A sprite on its own, outside the map.
#pragma once

#include "view/sprites/sprite_map.h"

// On black. One that is too large is cut down to its front. Nothing is drawn unless all of the
// area is on the canvas.
void portrait_draw(const Pose *pose, const Colour *colours, Canvas *canvas, Area area);
