// A monster dying, and what it leaves.
#pragma once

#include "underheel/game/tick.h"

typedef enum {
    BLOW_HEEL,   // A hero's strike.
    BLOW_GEAR,   // Something that a hero threw or set off.
    BLOW_HAZARD, // A trap, an arrow or a fall: it pays nothing.
    BLOW_SPENT,  // It hit a hero, and leaves nothing but its key.
} BlowKind;

typedef struct {
    BlowKind kind;
    Hero *hero; // NULL for a hazard.
} Blow;

// Kills an ordinary monster. False if such a blow cannot harm this one.
bool monster_harm(Tick tick, Monster *monster, Blow blow);
// Kills whatever it is, at once.
void monster_kill(Tick tick, Monster *monster, Blow blow);
