// Where the hero could possibly get to, with any input on any tick. It may hold too much, but never
// too little, so it can show that there is no way, though not that there is one. It keeps no
// timers and no order of levers: a tile that may have changed counts as both solid and open.
#pragma once

#include "prover/simulation.h"
#include "underheel/prover/budget.h"

typedef enum {
    CELL_GIVES_KEYS = (1 << MOST_KEYS) - 1, // A KeySet.
    CELL_THROWS = 1 << MOST_KEYS,           // Side view: upwards, a hero who touches it.
    CELL_MAY_CHANGE = 2 << MOST_KEYS,       // It may be as it is, or solid, or open.
} CellBonus;

// What the hero has beyond what the simulation allows. All zero is nothing.
typedef struct {
    bool takes_hurts; // Goes on after a fall, and is thrown by spikes.
    bool recentres;   // On the ground, may be put at the centre of the tile, as a fall does.
    bool passes_wrong_exit;
    bool may_be_slimed;
    int magnet_tiles;
    int extra_throw_speed;  // The most by which CELL_THROWS outdoes a jump.
    const uint8_t *bonuses; // A set of CellBonus for each cell, or NULL.
} Grants;

typedef enum {
    REACH_NO_WAY,
    REACH_MAY_ARRIVE,
    REACH_UNKNOWN, // The budget or the memory ran out.
} ReachAnswer;

typedef struct {
    ReachAnswer answer;
    // The rest is whole only if it did not stop early.
    KeySet missing_keys;    // The fewest that the hero can be left with.
    int coins_missed;       // Of those that the goal needs.
    Point missed_coin_tile; // The first.
    bool may_fall;
    bool *cells; // By grid_index: whether the hero's centre may be there.
} Reach;

// From the simulation's state, which in top-down view is at rest. It stops at the first arrival.
Reach reach_find(const Simulation *simulation, Grants grants, Budget *budget);
// The same, but it goes on until every cell is known.
Reach reach_find_all(const Simulation *simulation, Grants grants, Budget *budget);
void reach_free(Reach *reach);
