// Simple ways to go on, a move at a time, that need no looking ahead.
#pragma once

#include "underheel/bot/goal.h"
#include "underheel/bot/route.h"

typedef enum {
    POLICY_FOLLOW, // The route, and at its end act or chase, as the goal asks.
    POLICY_CHASE,  // The goal's prey, in top-down view. With none, it stays.
    POLICY_STAY,
    POLICY_FLEE,
} Policy;

// From the hero's foothold.
Move policy_next_move(Policy policy, const World *world, const Route *route, const Goal *goal);
// From one that the hero has yet to reach.
Move policy_move_from(Point tile, Policy policy, const World *world, const Route *route,
                      const Goal *goal);
