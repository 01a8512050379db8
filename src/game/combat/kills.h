// A monster being struck or killed: what that pays, and what it leaves.
#pragma once

#include "underheel/game/tick.h"

typedef struct {
    BlowKind kind;
    Hero *hero; // NULL for a hazard or a fall.
} Blow;

// A hero's heel has met its weak side, at this place.
void monster_strike(Tick tick, Hero *hero, Monster *monster, Point at);
// Kills an ordinary monster. An elite dies only of a fall, and gear stuns it. False if it lives.
bool monster_harm(Tick tick, Monster *monster, Blow blow);
// Kills whatever it is, at once.
void monster_kill(Tick tick, Monster *monster, Blow blow);
