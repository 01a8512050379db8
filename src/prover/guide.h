// Tells a search which states to try first: those near a goal, and in tiles that it has seldom
// been in. So it runs straight to the hard part of a level, but cannot get lost there.
#pragma once

#include "prover/simulation.h"
#include "underheel/level/flood.h"

typedef struct {
    Flood to_goal;
    Flood to_keys[MOST_KEYS]; // For the simulation's keys.
    uint16_t *visits; // A few counts for each cell, so that a key or a lever makes it new again.
    size_t visit_slots;
} Guide;

// Towards each missing key, and then the goal.
Guide guide_create(const Simulation *simulation, Point goal_tile);
void guide_free(Guide *guide);
void guide_forget_visits(Guide *guide);
// How far the simulation's state is from the goal, in steps through open space.
int guide_steps_left(const Guide *guide, const Simulation *simulation);
// Counts a visit by the simulation's state. Returns how many steps its tile's visits are worth.
int guide_visit(Guide *guide, const Simulation *simulation);
