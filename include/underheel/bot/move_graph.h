// Where each stock move leads from each foothold, found by playing it through the real mover.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/bot/move.h"
#include "underheel/bot/perception.h"

typedef struct {
    Move move;
    int16_t cost_ticks; // Its time, and more for effort and risk.
    int to;             // A grid_index: a foothold, or a prize that the move passes through.
} Link;

typedef struct {
    Link *all;
    int count;
} Links;

typedef struct GraphNode GraphNode;

typedef struct {
    const Belief *belief;
    GraphNode *nodes; // One for each cell.
    int node_count;
    Buffer move_ticks; // Room for working out links.
} MoveGraph;

// For the belief's present floor. Start from {0}; it may be opened again.
void move_graph_open(MoveGraph *graph, const Belief *belief);
void move_graph_close(MoveGraph *graph);
// The cheapest link to each place. They are worked out when first asked for, and kept until the
// tiles that they cross change.
Links move_graph_links(MoveGraph *graph, Point tile);
// Whether the links from this tile were ever asked for.
bool move_graph_has_visited(const MoveGraph *graph, Point tile);
