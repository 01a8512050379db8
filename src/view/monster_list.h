// Who is in sight, and the line under the map that names them.
#pragma once

#include "view/actors.h"

// One of each kind in a fixed order, so that the list seldom changes. The nearest carrier of a
// key is first, in view or not. Absent kinds are NULL.
typedef struct {
    const Monster *entries[1 + MONSTER_KIND_COUNT];
} KindList;

KindList monster_list_kinds(const Viewport *viewport, const VisibleMonsters *visible);
// An area as tall as a sprite shows their sprites. While a boss lives, it is its health bar.
void monster_list_draw_line(const Viewport *viewport, Area area, const VisibleMonsters *visible);
// Beside sprites a letter would mean nothing, so where its sprite does not fit it is a square of
// its colour.
Symbol monster_list_symbol(const Canvas *canvas, const Appearance *appearance,
                           const Monster *monster);
