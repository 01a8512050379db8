// What the bot means to do next, and where.
#pragma once

#include "underheel/base/geometry.h"

typedef enum {
    ERRAND_IDLE,
    ERRAND_VISIT, // The exit, the key, loot or the edge of the dark.
    ERRAND_ACT,   // A lever, gear or a door.
    ERRAND_HUNT,
    ERRAND_LURK,
} ErrandKind;

typedef struct {
    ErrandKind kind;
    Point tile;
    int prey_id;   // Of the monster to hunt or to lurk for, or 0.
    int ticks;     // To get there from the hero's last foothold.
    bool is_treat; // The floor can be finished without it.
} Errand;

static inline bool errands_match(Errand a, Errand b) {
    return a.prey_id != 0 ? a.prey_id == b.prey_id : point_equals(a.tile, b.tile);
}
