// A sprite on its own, for a menu. Each fills the area, unless some of that is off the canvas.
#pragma once

#include "underheel/content/gear.h"
#include "underheel/content/heroes.h"
#include "underheel/content/monsters.h"
#include "underheel/view/appearance.h"
#include "underheel/view/canvas.h"

// At the size that the canvas is zoomed to, which is not letters.
void portraits_draw_monster(Canvas *canvas, Area area, const Appearance *appearance,
                            MonsterKind kind);
void portraits_draw_gear(Canvas *canvas, Area area, const Appearance *appearance, GearKind kind);
void portraits_draw_hero(Canvas *canvas, Area area, const Appearance *appearance, HeroKind kind);
