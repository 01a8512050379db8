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
    // One of these two says where it goes. They are asked only of steps that end within the grid.
    bool (*passes)(const Grid *grid, Point tile);
    bool (*may_step)(const void *context, Point from_tile, Direction way);
    const void *context;
    bool goes_by_kind; // `passes` says the same of all tiles of a kind, so it is asked of only one.
    int radius_tiles;  // Unless 0, it keeps within a circle round the start.
    // It stops at a goal, and leaves out tiles from which it could not get there in time.
    bool has_goal;
    Point goal_tile;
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

// Release either with flood_free.
Flood flood_fill(FloodRule rule);
// One that has reached nothing yet, for a rule with no limit.
Flood flood_create_empty(const Grid *grid);
// Adds what the rule reaches from its start, unless that is reached already.
void flood_spread(Flood *flood, FloodRule rule);
void flood_free(Flood *flood);

// FLOOD_UNREACHED for any tile that it did not reach.
int flood_steps(const Flood *flood, Point tile);
// Moves one step nearer to the start. False if it is there, or was never reached.
bool flood_step_back(const Flood *flood, Point *tile);
