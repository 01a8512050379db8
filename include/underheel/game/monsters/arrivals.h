// Bringing monsters into the world, and taking out the dead.
#pragma once

#include "underheel/game/world.h"

// NULL if the list is full.
Monster *arrivals_add(World *world, Spawn spawn);
// Adds one on a tile that it fits, stirring for a moment so that it is no ambush.
Monster *arrivals_summon(Tick tick, MonsterKind kind, Point tile);
// Summons one as near to `tile` as there is room.
Monster *arrivals_summon_near(Tick tick, MonsterKind kind, Point tile);
// Summons one on its way to the hero, but not too close.
void arrivals_summon_hunter(Tick tick, MonsterKind kind);
// Whether it could stand there, clear of walls, shut doors and pits.
bool arrivals_fits(const World *world, MonsterKind kind, Point tile);
void arrivals_remove_dead(World *world);
