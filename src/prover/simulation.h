// A level with the hero alone in it: as much of the game's step as a route depends on.
#pragma once

#include "prover/tile_changes.h"
#include "underheel/prover/prover.h"

enum {
    MOST_KEYS = 3,
    KEY_SET_COUNT = 1 << MOST_KEYS,
};

// A bit for each of the level's carriers, in their order, and then for each loose key.
typedef uint8_t KeySet;

// A search, but no Reach, may lack these as well. Like a key, each keeps the exits locked.
enum {
    MISSING_COIN = 1 << MOST_KEYS, // Any of the wanted rank.
    MISSING_GOAL = 2 << MOST_KEYS, // Nothing gives it.
};

static inline int key_set_count(KeySet keys) {
    return __builtin_popcount(keys);
}

// What the hero's move is timed by, as platform_waits.h numbers it.
typedef uint16_t Cue;

// Ways in which a search may be more generous than a proof. All zero is none.
typedef struct {
    bool treads_plates;
    bool treads_spikes;
} Allowances;

typedef struct {
    // The state, which a search saves and restores.
    Runner runner;
    KeySet missing_keys;
    Cue cue;
    TileChanges changes;

    Grid *grid; // A copy, with `changes` applied.
    RunnerPerks perks;
    Point start_tile;
    int key_count;
    Point key_tiles[MOST_KEYS];
    Point fork_tile;
    ExitChoice wanted_exit;
    LevelGoal goal;
    bool ends_anywhere;   // It has a goal, and no exit.
    const Things *things; // NULL unless some are levers or plates.
    int lever_gate_count;
    bool has_crumbling;
    bool has_ladders;
    Point spring_tile; // The last that threw the hero.

    const uint8_t *goals; // If not NULL, cells that are set here take the place of the exits.
    uint8_t *cell_reach;  // If not NULL, each cell that the hero reaches is marked here.
    // If not NULL, a number for each cell with a coin that is still to take, and 0 for the rest.
    uint8_t *coin_ranks;
    int wanted_rank;  // Touching a coin of this rank gives MISSING_COIN.
    bool takes_coins; // Each coin that is touched leaves `coin_ranks`, and counts in `coins_taken`.
    int coins_taken;
    Allowances allowances;
} Simulation;

typedef enum {
    OUTCOME_MOVED,
    OUTCOME_SPRUNG, // Moved, by way of a spring.
    OUTCOME_ARRIVED,
    OUTCOME_FELL,
    OUTCOME_HURT, // Or left by the wrong exit.
} SimulationOutcome;

// The hero in a tile, on the floor's first tick.
Runner simulation_runner_at_rest(const Grid *grid, Point tile);
// With no key or levers.
Simulation simulation_on_grid(const Grid *grid, const Runner *runner, RunnerPerks perks);
// With the plain hero at the start. It refers to the level's things.
Simulation simulation_on_level(const Level *level);
void simulation_free(Simulation *simulation);
// Puts the hero at rest in a tile of the level as it was at first, with no key.
void simulation_restart(Simulation *simulation, Point tile);

// Plays a step, or as much of it as comes before the hero arrives, falls or is hurt.
SimulationOutcome simulation_play(Simulation *simulation, RouteStep step);

// The lever that a press of act is sure to pull, if that would raise a gate. Otherwise NULL.
const Thing *simulation_lever_in_reach(const Simulation *simulation);
// The keys that the hero takes on reaching this tile.
KeySet simulation_keys_at(const Simulation *simulation, Point tile);
bool simulation_is_wanted_exit(const Simulation *simulation, Point tile);
// Whether the allowances let the hero tread the trap on this tile.
bool simulation_may_tread(const Simulation *simulation, Point tile);
// Whether the hero stands where they could wait for ever.
bool simulation_is_safe(const Simulation *simulation);

// A wait that is long enough for all to settle.
int simulation_ticks_to_settle(const Simulation *simulation);
// Does at once what that wait would do.
void simulation_settle(Simulation *simulation);

// Whether waiting would change nothing: the hop is ready, and no tile is crumbling or growing.
static inline bool simulation_is_settled(const Simulation *simulation) {
    return simulation->changes.timed_count == 0 && simulation->runner.hop_rest_ticks == 0;
}
