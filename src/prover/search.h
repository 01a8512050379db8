// A search of the hero's states, which hands them over one at a time. It is breadth-first unless it
// has a guide. A coarse one pulls a lever, or waits for a platform, only once it has tried
// everything else.
#pragma once

#include "prover/guide.h"
#include "prover/hash_set.h"
#include "prover/packed_runner.h"
#include "prover/precision.h"
#include "underheel/base/heap.h"
#include "underheel/prover/budget.h"

enum { NO_NODE = -1 };

typedef struct {
    PackedRunner runner;
    KeySet missing_keys;
    bool is_safe;    // As simulation_is_safe says.
    uint8_t outcome; // The SimulationOutcome of `step`.
    Cue cue;
    int parent;     // NO_NODE for a start.
    RouteStep step; // From the parent.
    int first_change;
    int change_count;
} Node;

// Start from {.simulation, .budget}. Several searches may take turns with one simulation.
typedef struct {
    Simulation *simulation;
    Budget *budget;
    int64_t reserve_units; // It stops with this much of the budget left.
    Guide *guide;          // Or NULL.
    int state_count;

    Precision precision;
    bool has_fallen; // Some move has ended in a pit, or out of the level.
    bool met_bound;

    Node *nodes; // In the order found.
    int node_count;
    TileChange *changes;
    int change_count;
    HashSet seen;

    Heap guided;     // With a guide, the nodes whose moves are untried.
    int next_node;   // Without, the first of them.
    int next_puller; // The first that has not tried a lever.
    int next_waiter; // The first that has not waited for a platform.
    int parent;      // The node whose moves are being tried.
    RouteStep moves[MOVES_MAX];
    int move_count;
    int next_move;
} Search;

void search_free(Search *search);
// Forgets every node, and starts from the simulation's state.
void search_begin(Search *search, Precision precision);
// The same for a search that could not try all its states. It spends only a part of the budget.
void search_begin_guided(Search *search, Precision precision, Guide *guide);
// Starts from the simulation's state as well.
void search_add_start(Search *search);

// Finds a new node, and leaves the simulation in its state. NO_NODE when there are no more, or at
// the bound. Nothing follows a node that has arrived.
int search_next(Search *search);
// The next node that has arrived, or NO_NODE.
int search_next_arrival(Search *search);

// Puts the simulation in a node's state.
void search_restore(const Search *search, int node);
// The steps from a start to a node, with like steps joined. Returns how many. Free `*route`.
int search_route(const Search *search, int node, RouteStep **route);
