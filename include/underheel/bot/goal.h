// What the bot means to do next, and where.
#pragma once

#include "underheel/base/geometry.h"

typedef enum {
    GOAL_IDLE,
    GOAL_VISIT, // The exit, the key, loot or the edge of the dark.
    GOAL_ACT,   // A lever, gear or a door.
    GOAL_HUNT,
    GOAL_WAIT,
} GoalKind;

typedef struct {
    GoalKind kind;
    Point tile;
    int prey_id;        // Of the monster to hunt or to wait for, or 0.
    int ticks;          // To get there from the hero's last foothold.
    bool is_in_passing; // It need not stop to act.
    bool is_optional;   // The floor can be finished without it.
} Goal;

static inline bool goals_match(Goal a, Goal b) {
    return a.prey_id != 0 ? a.prey_id == b.prey_id : point_equals(a.tile, b.tile);
}
