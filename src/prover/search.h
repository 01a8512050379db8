// A breadth-first search of the hero's states, which hands them over one at a time.
#pragma once

#include "prover/hash_set.h"
#include "prover/packed_runner.h"
#include "prover/precision.h"

enum {
    NO_NODE = -1,
    SEARCH_MOST_STATES = 2000000,
};

typedef struct {
    PackedRunner runner;
    KeySet missing_keys;
    bool is_safe;    // As simulation_is_safe says.
    uint8_t outcome; // The SimulationOutcome of `step`.
    int parent;      // NO_NODE for a start.
    RouteStep step;  // From the parent.
    int first_change;
    int change_count;
} Node;

// Start from {.simulation, .states_left}. Several searches may take turns with one simulation.
typedef struct {
    Simulation *simulation;
    int states_left; // The bound. It lasts through every search_begin.
    int state_count;

    Precision precision;
    bool has_fallen; // Some move has ended in a pit, or out of the level.
    bool met_bound;

    Node *nodes; // In the order found.
    int node_count;
    TileChange *changes;
    int change_count;
    HashSet seen;

    int parent; // The node whose moves are being tried.
    RouteStep moves[MOVES_MAX];
    int move_count;
    int next_move;
    CrumbleChoices crumbling;
} Search;

// How many states one search of a level file may take.
int search_state_bound(const Grid *grid);

void search_free(Search *search);
// Forgets every node, and starts from the simulation's state.
void search_begin(Search *search, Precision precision);
// Starts from the simulation's state as well.
void search_add_start(Search *search);

// Finds a new node, and leaves the simulation in its state. NO_NODE when there are no more, or at
// the bound. Nothing follows a node that has arrived.
int search_next(Search *search);
// The next node that has arrived, or NO_NODE.
int search_next_arrival(Search *search);
// Begins again from the first start, and gives the first arrival, or NO_NODE.
int search_again(Search *search, Precision precision);

// Puts the simulation in a node's state.
void search_restore(const Search *search, int node);
// The steps from a start to a node, with like steps joined. Returns how many. Free `*route`.
int search_route(const Search *search, int node, RouteStep **route);
