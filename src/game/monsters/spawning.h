// Bringing monsters into the world, and taking out the dead.
#pragma once

#include "underheel/game/tick.h"

// NULL if the list is full.
Monster *spawning_add(World *world, Spawn spawn);
// Adds one on a tile that it fits, stirring for a moment so that it is no ambush.
Monster *spawning_summon(Tick tick, Spawn spawn);
// Summons one as near to its tile as there is room.
Monster *spawning_summon_near(Tick tick, Spawn spawn);
// Summons one for the hero on this tile, but not too close.
void spawning_summon_hunter(Tick tick, MonsterKind kind, Point prey_tile);
void spawning_leave_offspring(Tick tick, const Monster *parent, int count);
// Whether it could stand there, clear of walls, shut doors and pits.
bool spawning_fits(const World *world, MonsterKind kind, Point tile);
void spawning_remove_dead(World *world);
