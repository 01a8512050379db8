// A flood fill: the tiles that steps up, down and sideways join to a first one, and how many it
// takes.
#pragma once

#include "underheel/level/grid.h"

enum {
    FLOOD_UNREACHED = -1,
    FLOOD_NO_LIMIT = GRID_MAX_CELLS,
};

typedef struct {
    const Grid *grid;
    Point start_tile; // Within the grid. It need not pass.
    int max_steps;
    bool (*passes)(const Grid *grid, Point tile); // Asked only of tiles within the grid.
    int radius_tiles; // Unless 0, it keeps within a circle round the start.
} FloodRule;

typedef struct {
    Point *tiles; // Nearest first.
    int count;
    int most_steps;

    // The block of tiles that it could have reached, and the steps to each.
    Point first_tile;
    Point size;
    int *steps;
} Flood;

// Release it with flood_free.
Flood flood_fill(FloodRule rule);
void flood_free(Flood *flood);

// FLOOD_UNREACHED for any tile that it did not reach.
int flood_steps(const Flood *flood, Point tile);
// Moves one step nearer to the start. False if it is there, or was never reached.
bool flood_step_back(const Flood *flood, Point *tile);
