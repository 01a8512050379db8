// Making missiles, fuses and corpses. object_steps.h moves them.
#pragma once

#include "underheel/game/world.h"

typedef struct {
    ObjectKind kind;
    Point at;
    Direction facing;
    const Monster *source; // The shooter or the dead monster, or NULL.
    const Hero *owner;     // Who is paid for what it kills. With NULL, the nearest.
    int strength;
    bool is_upgraded;
    int ticks; // With 0, as long as its kind lasts.
} NewObject;

// False if the list is full.
bool objects_add(World *world, NewObject object);
