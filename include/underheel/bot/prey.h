// Where to be in order to strike a monster, and where not to be.
#pragma once

#include "underheel/bot/candidates.h"
#include "underheel/bot/route.h"

// NULL if the goal has none, or it is not in this world.
const Monster *prey_find(const World *world, const Goal *goal);
// The part that can be struck in top-down view: a train's tail, or else the whole.
Body prey_struck_part(const Monster *monster);
// Those that are weak once a passing mood is over.
Sides prey_lasting_weak_sides(const World *world, const Monster *monster);
// Side view: the column that it will be in after so many ticks, unless it turns.
int prey_column_after(const Monster *monster, int ticks);
// Proposes the places from which to strike it.
void prey_propose(Candidates *candidates, const World *world, const Monster *monster,
                  int penalty_ticks);
// Proposes its own tile, whichever side that meets.
void prey_propose_head_on(Candidates *candidates, const Monster *monster, int penalty_ticks);
// Proposes the places from which the item would reach it, if that is ready and can be thrown.
void prey_propose_throw(Candidates *candidates, const World *world, const Monster *monster,
                        int penalty_ticks);
// Like prey_propose, with every other way to get the key from it.
void prey_propose_for_carrier(Candidates *candidates, const World *world, const Monster *carrier);
// Adds to the cost of the ways into it that would hurt, and of those just in front of it.
void prey_add_costs(Route *route, const World *world, const Monster *monster);
