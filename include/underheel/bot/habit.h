// Simple ways to go on, a move at a time, that need no looking ahead.
#pragma once

#include "underheel/bot/errand.h"
#include "underheel/bot/route.h"

typedef enum {
    HABIT_FOLLOW, // The route, and at its end act or chase, as the errand asks.
    HABIT_CHASE,  // The errand's prey, in top-down view. With none, it stays.
    HABIT_STAY,
    HABIT_FLEE,
} Habit;

Move habit_next_move(Habit habit, const World *world, const Route *route, const Errand *errand);
