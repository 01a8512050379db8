// Decoration: a level's scenery characters, in the style of its zone.
#pragma once

#include "view/viewport.h"

// A few characters stand for torches, chains, grass and so on. Any other is drawn as it is, faint,
// unless it would look like an actor, loot or a hazard. A wide one has 0 as its second half.
Symbol scenery_symbol(const Viewport *viewport, uint32_t character, int frame);
// Side view: scenery for a tile of air that has none of its own, or 0.
uint32_t scenery_default(Point tile);
// Side view: lights up the back wall around each torch.
void scenery_draw_halos(const Viewport *viewport);
// Draws a tile's front layer over all but the actors' letters, and what is reversed to stand out.
void scenery_draw_front(const Viewport *viewport, Point tile);
