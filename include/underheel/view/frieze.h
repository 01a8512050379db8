// The title's strip of dungeon, in sprites: the hero, behind a parade of monsters.
#pragma once

#include "underheel/content/heroes.h"
#include "underheel/view/appearance.h"
#include "underheel/view/canvas.h"

enum { FRIEZE_ROWS = 12 };

// The area is on the canvas, and FRIEZE_ROWS tall.
void frieze_draw(Canvas *canvas, Area area, const Appearance *appearance, HeroKind hero);
