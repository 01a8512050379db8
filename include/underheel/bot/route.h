// Shortest ways over the move graph: outwards from the hero to pick a goal, then back from the
// goal, so that every foothold on the way and around it has a next move.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/heap.h"
#include "underheel/bot/move_graph.h"

enum { ROUTE_UNKNOWN = -1 };

typedef struct Waypoint Waypoint;

typedef struct {
    MoveGraph graph;
    Waypoint *waypoints; // One for each cell.
    int search;          // Numbers the searches, so that a new one need clear nothing.
    Heap queue;          // Tiles by their grid_index, ranked by ticks.
    Buffer arrivals;
} Route;

// For the belief's present floor. Start from {0}; it may be opened again.
void route_open(Route *route, const Belief *belief);
void route_close(Route *route);

void route_start(Route *route, Point tile);
// Makes a tile cost more to enter, in this search.
void route_add_cost(Route *route, Point tile, int ticks);
// Top-down view: the same, but only for a step that goes this way.
void route_add_cost_going(Route *route, Point tile, Direction way, int ticks);
// The nearest tile not yet given. False when there are no more.
bool route_next(Route *route, Point *tile, int *cost_ticks);
// Ends the search at one of the tiles given.
void route_aim(Route *route, Point destination_tile);

// After route_aim. ROUTE_UNKNOWN where the search did not go, or found no way on.
int route_ticks_left(const Route *route, Point tile);
// The next move from a tile that has ticks left.
Move route_move(const Route *route, Point tile);
