// A cross of fire.
#pragma once

#include "underheel/game/tick.h"

enum { BLAST_MAX_TILES = 1 + DIRECTION_COUNT * OBJECT_MOST_STRENGTH };

typedef struct {
    Hero *owner; // Is paid for what it kills.
    Point centre_tile;
    int reach_tiles;
    bool spares_heroes;
} Blast;

// The tiles that a blast would cover. Returns how many.
int blast_tiles(const Grid *grid, Point centre_tile, int reach_tiles, Point tiles[BLAST_MAX_TILES]);
void blast_explode(Tick tick, Blast blast);
