// What the bot means to do next, and where.
#pragma once

#include "underheel/bot/route.h"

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
    int prey_id; // Of the monster to hunt, or to lurk for.
    int ticks;   // To get there, from where it was chosen.
} Errand;

// Start from {0} on each floor.
typedef struct {
    Errand errand;
    Monster carrier; // Of the key, as it was last seen. It has no `hits` until then.
} Agenda;

// Picks the best errand from the hero's foothold, and aims the route at it.
void errand_choose(Agenda *agenda, Route *route, const Cast *cast);
