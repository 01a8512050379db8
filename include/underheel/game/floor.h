// Entering a floor, its torch, its key and its exit.
#pragma once

#include "underheel/game/world.h"

enum { TORCH_LOW_TICKS = 20 * TICKS_PER_SECOND };

void floor_enter(Tick tick, FloorId id, const Level *level);
void floor_enter_generated(Tick tick, FloorId id);
void floor_step(Tick tick);

// How long this floor's torch burns for this hero.
int floor_torch_ticks(const World *world);
// Leaves the key on a tile that the hero has just touched, or else hands it straight over.
void floor_drop_key(Tick tick, Point tile, bool within_reach);
