// For a place in side view that no stock move reaches: a way found by the prover's search.
#pragma once

#include "underheel/bot/goal.h"
#include "underheel/bot/move_graph.h"
#include "underheel/prover/hero_path.h"

// Start from {0}.
typedef struct {
    HeroPath path;
    int step;
    int step_ticks;
    Runner expected; // Where the last command should have left the hero.
} Detour;

// To the goal's tile or, with no goal, to the nearest place that the move graph has never
// reached.
void detour_find(Detour *detour, const MoveGraph *graph, Goal goal);
void detour_end(Detour *detour);
// False if there is no detour, or it is over, or something has knocked the hero off it.
bool detour_holds(const Detour *detour, const World *world);
// The command for the next tick of one that holds.
Command detour_advance(Detour *detour, const World *world);
