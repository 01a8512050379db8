// The hero and the monsters meeting, and what follows when one dies.
#pragma once

#include "underheel/game/world.h"

// How a monster is harmed decides what it leaves.
typedef enum {
    BLOW_HEEL,   // The hero's strike.
    BLOW_GEAR,   // Something that the hero threw or set off.
    BLOW_HAZARD, // A trap, an arrow or a fall: it pays nothing.
    BLOW_SPENT,  // It hit the hero, and leaves nothing but its key.
} Blow;

// The sides on which this hero could strike this monster, or a train's tail, right now.
Sides combat_weak_sides(const World *world, const Monster *monster);
// How long a chain waits for its next strike.
int combat_chain_ticks(const World *world);

void combat_step(Tick tick);
// False if such a blow cannot harm it.
bool combat_harm(Tick tick, Monster *monster, Blow blow);
// Kills whatever it is, at once.
void combat_slay(Tick tick, Monster *monster, Blow blow);
// The hero's head has hit the ceiling, which harms whatever stands on it.
void combat_bump_ceiling(Tick tick);
