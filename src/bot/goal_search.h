// Weighing every goal in reach against the time that it takes to get there.
#pragma once

#include "underheel/bot/planner.h"

// The best goal from this foothold. It leaves the route aimed at it.
Goal goal_search(const Planner *planner, Route *route, const World *world, const Crowd *crowd,
                 Point start_tile);
// Whether going there would show more of the map.
bool goal_search_borders_the_dark(const Belief *belief, Point tile);
