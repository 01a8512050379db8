// What makes a boss look like one: a crest, and in side view a body of several tiles.
#pragma once

#include "view/actors.h"

// Worn over the head. NULL for an ordinary monster.
const SymbolDef *boss_art_crest(MonsterKind kind);
// Where any monster's letter and arrow go: at the top of its front.
Point boss_art_head_place(const Viewport *viewport, Actor actor);
// Draws nothing for a monster of one tile.
void boss_art_draw_body(const Viewport *viewport, Actor actor, Pen pen, int frame);
