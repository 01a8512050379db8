// Missiles in flight, fuses and corpses.
#pragma once

#include "underheel/game/world.h"

enum { MISSILE_SPEED = TILE_UNITS / 3 };

void objects_step(Tick tick);
// `source` is the shooter or the dead monster, or NULL. False if the list is full.
bool objects_add(World *world, ObjectKind kind, Point at, Direction facing, const Monster *source);
