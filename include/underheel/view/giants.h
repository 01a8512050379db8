// What makes a boss look like one: a crest, and in side view a body of several tiles.
#pragma once

#include "underheel/view/stage.h"

// Worn over the head. NULL for an ordinary monster.
const Motif *giants_crest(MonsterKind kind);
// Where any monster's letter and arrow go: at the top of its front.
Point giants_head_place(const Stage *stage, const Monster *monster);
// Draws nothing for a monster of one tile.
void giants_draw_body(const Stage *stage, const Monster *monster, Pen pen, int frame);
