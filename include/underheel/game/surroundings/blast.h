// A cross of fire.
#pragma once

#include "underheel/game/tick.h"

enum {
    BLAST_REACH_TILES = 2,
    BLAST_MAX_TILES = 1 + DIRECTION_COUNT * BLAST_REACH_TILES,
};

// The tiles that a blast would cover. Returns how many.
int blast_tiles(const Grid *grid, Point centre_tile, Point tiles[BLAST_MAX_TILES]);
// `owner` is paid for what it kills.
void blast_explode(Tick tick, Hero *owner, Point centre_tile);
