// The one routine that decides where a monster or a treasure goes.
#pragma once

#include "underheel/base/random.h"
#include "underheel/level/grid.h"

// A generated floor starts nothing within this many tiles of the hero.
enum { CLEAR_START_TILES = 6 };

typedef struct {
    Point hero_tile;
    int clear_tiles;  // Nothing goes within this distance of the hero. With 0, just not on them.
    Point first_tile; // The corners of the block to choose from. It may reach outside the grid.
    Point last_tile;
    bool in_air; // In side view, needs no ground.
    // If set, only tiles that `hero_tile` is joined to, through tiles that pass this, are picked.
    bool (*can_be_crossed)(const Grid *grid, Point tile);
    // An extra test, or NULL.
    bool (*accepts)(const void *context, Point tile);
    const void *context;
} Placement;

// The whole grid, at least `clear_tiles` + 1 from the hero.
Placement placement_anywhere(const Grid *grid, Point hero_tile, int clear_tiles);
// Whether the tile is bare floor that meets the placement's terms.
bool placement_allows(const Placement *placement, const Grid *grid, Point tile);
// Picks evenly among the tiles that it allows. False if there is none.
bool placement_pick(const Placement *placement, const Grid *grid, Random *random, Point *tile);
