// A monster being struck or killed: what that pays, and what it leaves.
#pragma once

#include "underheel/game/tick.h"

typedef enum {
    BLOW_HEEL,   // A hero's strike.
    BLOW_GEAR,   // Something that a hero threw or set off.
    BLOW_HAZARD, // A trap, an arrow or a fall: it pays nothing.
    BLOW_SPENT,  // It hit a hero, and leaves nothing.
} BlowKind;

typedef struct {
    BlowKind kind;
    Hero *hero; // NULL for a hazard.
} Blow;

// A hero's heel has met its weak side, at this place.
void monster_strike(Tick tick, Hero *hero, Monster *monster, Point at);
// Kills an ordinary monster. Gear only stuns an elite. False if such a blow does nothing to it.
bool monster_harm(Tick tick, Monster *monster, Blow blow);
// Kills whatever it is, at once.
void monster_kill(Tick tick, Monster *monster, Blow blow);
