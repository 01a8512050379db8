// The keys to a floor's exit.
#pragma once

#include "underheel/game/tick.h"

// Unless a monster has a key or has dropped one, says where the loose key nearest to this tile
// lies. Call it when loose keys have come or gone.
void floor_key_find_loose(World *world, Point tile);
// Takes the key that lies on this tile.
void floor_key_pick_up(Tick tick, Point tile);
// Leaves the key on a tile that a hero has just touched, or else hands it straight over, as it does
// any key but the last.
void floor_key_drop(Tick tick, Point tile, bool within_reach);
