// The tiles that some monsters could ever be in. It may hold too many, but never too few.
#pragma once

#include "underheel/level/flood.h"
#include "underheel/level/level.h"

typedef struct {
    // With each tile that play may open already open: floor, or in side view a platform.
    const Grid *opened;
    const Grid *original;
    bool flies;
    bool falls_out; // One of them may drop out of the level.
    Flood reached;
} MonsterRange;

// An empty range. It refers to both grids.
MonsterRange monster_range_create(const Grid *original, const Grid *opened, bool flies);
void monster_range_free(MonsterRange *range);
// Adds all that a monster can reach from this tile.
void monster_range_add(MonsterRange *range, Point tile);
// The same for each of the level's monsters that moves as the range does, shopkeepers included.
void monster_range_add_spawns(MonsterRange *range, const Level *level);
bool monster_range_has(const MonsterRange *range, Point tile);
